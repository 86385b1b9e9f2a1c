//! A picture with a sheet of marks or a table, beside it or under it.

use super::scene::{Scene, SceneRequest};

/// The blank columns between a picture and a sheet beside it.
const GAP: usize = 3;

/// The sheet goes wherever that leaves the picture larger.
pub fn with_sheet(
    request: &SceneRequest,
    draw: impl Fn(&SceneRequest) -> Scene,
    sheet: Scene,
) -> Scene {
    let narrower = SceneRequest {
        columns: request
            .columns
            .saturating_sub(sheet.canvas.width() + GAP)
            .max(20),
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
