//! Keeps the package's unions in step with the core's enums, which are free to grow.

/// The last arm of a match on one of the core's enums.
///
/// The package is built from the same commit as the core, and its tests play the golden
/// playthroughs. So a variant that it lacks fails a test, where a stand-in would reach a user.
pub fn lacking() -> ! {
    unreachable!("the package lacks a variant of match3-core")
}

/// A union of strings for the core's enum of the same name and variants.
#[macro_export]
macro_rules! mirror {
    ($(#[$doc:meta])* $name:ident = $core:ty { $($variant:ident),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize, tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        pub enum $name {
            $($variant),+
        }

        impl From<$core> for $name {
            fn from(value: $core) -> Self {
                $(if matches!(value, <$core>::$variant) {
                    return Self::$variant;
                })+
                $crate::lacking()
            }
        }

        impl From<$name> for $core {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => Self::$variant),+
                }
            }
        }
    };
}
