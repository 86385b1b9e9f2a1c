//! What programs are told of a position or of a move.

use serde::Serialize;
use serde_json::Value;

/// Facts are plain structs, whose fields keep the order in which they are declared.
pub fn to_json(facts: impl Serialize) -> Value {
    serde_json::to_value(facts).expect("facts have only text for keys")
}

/// The same, as one line of text.
pub fn to_json_line(facts: impl Serialize) -> String {
    serde_json::to_string(&facts).expect("facts have only text for keys")
}
