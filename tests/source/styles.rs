//! A component's styles stay with it: each rule of `name.css` starts at `.name` or `.name-…`.

use crate::{files_in, root};

/// The selectors of a sheet, as Prettier lays them out: one to a line.
fn selectors(sheet: &str) -> Vec<&str> {
    let is_keyframe = |line: &str| line == "from" || line == "to" || line.ends_with('%');
    let ends_of_rules = sheet.lines().map(str::trim).filter_map(|line| {
        line.strip_suffix(" {").or(line.strip_suffix(',').filter(|_| line.starts_with('.')))
    });
    ends_of_rules.filter(|line| !line.starts_with('@') && !is_keyframe(line)).collect()
}

fn starts_at(selector: &str, name: &str) -> bool {
    let rest = selector.strip_prefix('.').and_then(|class| class.strip_prefix(name));
    rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

#[test]
fn every_rule_starts_at_its_own_component() {
    let styles = root().with_file_name("style");
    let (mut names, mut checked, mut leaks) = (Vec::new(), 0, Vec::new());
    for file in files_in(&styles).iter().filter(|file| !file.starts_with(styles.join("base"))) {
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        assert!(!names.contains(&name), "two sheets are called {name}");
        for selector in selectors(&std::fs::read_to_string(file).unwrap()) {
            checked += 1;
            if !starts_at(selector, &name) {
                leaks.push(format!("{name}.css: {selector}"));
            }
        }
        names.push(name);
    }
    assert_eq!(leaks, [""; 0]);
    assert!(checked > 300);
}
