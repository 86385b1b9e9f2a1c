//! A picture with a sheet of marks, a table or a sketch, beside it or under it.

use super::scene::{Scene, SceneRequest, Size};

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

/// With the request's sketch, if it has one. Where the two do not fit, the sketch is what its step speaks of.
pub fn with_sketch(request: &SceneRequest, draw: impl Fn(&SceneRequest) -> Scene) -> Scene {
    let mut picture = draw(request);
    if request.sketch.is_empty() {
        return picture;
    }
    let sketch = |columns| Scene {
        canvas: request.sketch.draw(columns, request.rows),
        ..Scene::default()
    };
    let alone = sketch(request.columns);
    let spare = request
        .rows
        .checked_sub(picture.canvas.height() + alone.canvas.height());
    // A large picture stays over its own copy, for those who need it large.
    let may_stay = !request.sketch.has_the_board || picture.size == Size::Large;
    if let Some(spare) = spare.filter(|_| may_stay) {
        let left = picture.canvas.width().saturating_sub(alone.canvas.width()) / 2;
        picture.attach(picture.canvas.height() + spare.min(1), left, alone);
        return picture;
    }
    if request.sketch.has_the_board {
        return Scene {
            status: picture.status,
            ..alone
        };
    }
    with_sheet(request, draw, |columns| Some(sketch(columns)))
        .filter(|both| request.fits(both))
        .unwrap_or(alone)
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
