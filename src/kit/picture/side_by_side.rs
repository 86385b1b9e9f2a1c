//! A picture with a sheet of marks or a table, beside it or under it.

use super::scene::{Scene, SceneRequest};

/// The blank columns between a picture and a sheet beside it.
const GAP: usize = 2;

/// The sheet goes wherever that leaves the picture larger. `draw_sheet` is told how many columns it has.
pub fn with_sheet(
    request: &SceneRequest,
    draw: impl Fn(&SceneRequest) -> Scene,
    draw_sheet: impl Fn(usize) -> Option<Scene>,
) -> Option<Scene> {
    let roomy = arranged(request, &draw, draw_sheet(request.columns)?);
    if request.fits(&roomy) {
        return Some(roomy);
    }
    let narrow = arranged(request, &draw, draw_sheet(request.columns / 2)?);
    Some(if request.fits(&narrow) { narrow } else { roomy })
}

fn arranged(request: &SceneRequest, draw: impl Fn(&SceneRequest) -> Scene, sheet: Scene) -> Scene {
    let narrower = SceneRequest {
        columns: request
            .columns
            .saturating_sub(sheet.canvas.width() + GAP)
            .max(16),
        ..request.clone()
    };
    let lower = SceneRequest {
        rows: request.rows.saturating_sub(sheet.canvas.height()),
        ..request.clone()
    };
    let mut beside = draw(&narrower);
    let mut above = draw(&lower);
    let fits_beside = request.may_grow()
        && narrower.fits(&beside)
        && beside.canvas.width() + GAP + sheet.canvas.width() <= request.columns;
    if fits_beside && (beside.size >= above.size || !lower.fits(&above)) {
        let top = beside.canvas.height().saturating_sub(sheet.canvas.height()) / 2;
        beside.attach(top, beside.canvas.width() + GAP, sheet);
        return beside;
    }
    let gap = usize::from(above.canvas.height() < lower.rows);
    let left = above.canvas.width().saturating_sub(sheet.canvas.width()) / 2;
    above.attach(above.canvas.height() + gap, left, sheet);
    above
}
