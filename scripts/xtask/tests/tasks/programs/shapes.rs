use std::fmt;

/// A doc comment.
///
/// # Examples
///
/// ```
/// let doctest = 1;
/// ```
pub struct Square {
    side: u32,
    never_read: (),
}

impl Square {
    pub fn new(side: u32) -> Self {
        let never_read = ();
        Self { side, never_read }
    }

    // About an unused method.
    pub fn unused_method(&self) -> Unused {
        Unused
    }

    pub fn area(&self) -> u32 {
        crate::squared(self.side)
    }
}

impl Drop for Square {
    fn drop(&mut self) {
        println!("dropped");
    }
}

#[macro_export]
macro_rules! unused_nested_macro {
    () => {};
}

pub struct Unused;

impl fmt::Display for Unused {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("unused display")
    }
}

impl Default for Unused {
    fn default() -> Self {
        Unused
    }
}
