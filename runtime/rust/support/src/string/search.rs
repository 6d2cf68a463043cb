use super::{String, Text, View, NPOS};

macro_rules! searches {
    ($type:ty) => {
        impl $type {
            pub fn find(&self, text: impl Text, from: usize) -> usize {
                let found = (from..=self.bytes().len())
                    .find(|&at| self.bytes()[at..].starts_with(text.bytes()));
                found.unwrap_or(NPOS)
            }

            pub fn rfind(&self, text: impl Text, from: usize) -> usize {
                let mut starts = 0..=from.min(self.bytes().len());
                let found = starts.rfind(|&at| self.bytes()[at..].starts_with(text.bytes()));
                found.unwrap_or(NPOS)
            }

            fn first_where(&self, set: &[u8], in_set: bool, from: usize) -> usize {
                let found = (from..self.bytes().len())
                    .find(|&at| set.contains(&self.bytes()[at]) == in_set);
                found.unwrap_or(NPOS)
            }

            fn last_where(&self, set: &[u8], in_set: bool, from: usize) -> usize {
                let mut places = 0..from.saturating_add(1).min(self.bytes().len());
                let found = places.rfind(|&at| set.contains(&self.bytes()[at]) == in_set);
                found.unwrap_or(NPOS)
            }

            pub fn find_first_of(&self, set: impl Text, from: usize) -> usize {
                self.first_where(set.bytes(), true, from)
            }

            pub fn find_first_not_of(&self, set: impl Text, from: usize) -> usize {
                self.first_where(set.bytes(), false, from)
            }

            pub fn find_last_of(&self, set: impl Text, from: usize) -> usize {
                self.last_where(set.bytes(), true, from)
            }

            pub fn find_last_not_of(&self, set: impl Text, from: usize) -> usize {
                self.last_where(set.bytes(), false, from)
            }
        }
    };
}

searches!(String);
searches!(View);
