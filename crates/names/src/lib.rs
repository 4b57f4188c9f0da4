//! The words by which settings are known. This crate only serves the other boardlens crates.

/// Gives an enum `ALL` and `name` from one list, so that no choice can be in one and not the other.
///
/// ```
/// #[derive(Clone, Copy)]
/// enum Side {
///     Left,
///     Right,
/// }
/// boardlens_names::choices!(Side, { Left => "left", Right => "right" });
/// assert_eq!(Side::ALL[1].name(), "right");
/// ```
#[macro_export]
macro_rules! choices {
    ($kind:ident, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $kind {
            /// Every choice, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The word for this choice, on the command line and in files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }
    };
}

/// The one of these choices that a word names, in either case.
pub fn find<T: Copy>(choices: &[T], name: fn(T) -> &'static str, word: &str) -> Option<T> {
    choices.iter().copied().find(|&choice| word.eq_ignore_ascii_case(name(choice)))
}
