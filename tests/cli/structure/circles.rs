//! Which of a crate's modules depend on each other in a circle.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::modules::{self, Modules, Path, joined};

/// Ends the search where imports lead back to themselves, as `use anyhow::anyhow` seems to.
const MOST_IMPORTS_FOLLOWED: usize = 8;

type Graph = BTreeMap<Path, BTreeSet<Path>>;

/// Circles among files, and among siblings that are each taken with all that is below them.
pub fn find(modules: &Modules) -> BTreeSet<String> {
    let (mut files, mut siblings) = (Graph::new(), Graph::new());
    for (at, module) in modules {
        for path in &module.mentioned {
            let Some(Target::ItemOf(home)) = resolve(modules, at, path, 0) else { continue };
            let (user, used) = (&module.file, &modules[&home].file);
            if user != used {
                files.entry(user.clone()).or_default().insert(used.clone());
            }
            if let Some(fork) = user.iter().zip(used).position(|(one, other)| one != other) {
                siblings.entry(user[..=fork].to_vec()).or_default().insert(used[..=fork].to_vec());
            }
        }
    }
    let graphs = [files, siblings];
    graphs.iter().flat_map(|graph| graph.keys().filter_map(|start| shortest_circle(graph, start))).collect()
}

enum Target {
    Module(Path),
    ItemOf(Path),
}

/// What `path` means in the module `at`, if it is something of this crate.
fn resolve(modules: &Modules, at: &Path, path: &[String], followed: usize) -> Option<Target> {
    let mut here = at.clone();
    for (index, name) in path.iter().enumerate() {
        match name.as_str() {
            "crate" => here.truncate(1),
            "super" => here.truncate(here.len() - 1),
            "self" => {}
            _ => match look_up(modules, &here, name, index + 1 == path.len(), followed) {
                Some(Target::Module(next)) => here = next,
                // A macro may have defined it.
                None if index > 0 && !modules[&here].imported.contains_key(name) => {
                    return Some(Target::ItemOf(here));
                }
                found => return found,
            },
        }
    }
    Some(Target::Module(here))
}

/// A module and a function may share a name. The function is meant only at the end of a path.
fn look_up(modules: &Modules, at: &Path, name: &str, is_last: bool, followed: usize) -> Option<Target> {
    let module = modules.get(at).filter(|_| followed < MOST_IMPORTS_FOLLOWED)?;
    let child = Some(joined(at, name)).filter(|child| modules.contains_key(child)).map(Target::Module);
    if child.is_some() && !is_last {
        return child;
    }
    if module.defined.contains(name) {
        return Some(Target::ItemOf(at.clone()));
    }
    if let Some(path) = module.imported.get(name) {
        return resolve(modules, at, path, followed + 1);
    }
    let through = |glob: &Path| match resolve(modules, at, glob, followed + 1)? {
        Target::Module(other) => look_up(modules, &other, name, is_last, followed + 1),
        Target::ItemOf(_) => None,
    };
    child.or_else(|| module.globs.iter().find_map(through))
}

/// Told from its first module by name, so that it reads the same from any start.
fn shortest_circle(graph: &Graph, start: &Path) -> Option<String> {
    let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(mut way) = ways.pop_front() {
        for next in graph.get(way[way.len() - 1]).into_iter().flatten() {
            if next == start {
                let first = (0..way.len()).min_by_key(|&index| way[index])?;
                way.rotate_left(first);
                way.push(way[0]);
                return Some(Vec::from_iter(way.iter().map(|module| module.join("::"))).join(" → "));
            }
            if seen.insert(next) {
                ways.push_back([&way[..], &[next]].concat());
            }
        }
    }
    None
}

fn circles_in(files: &[(&str, &str)]) -> Vec<String> {
    let source_of = |wanted: &str| files.iter().find(|(name, _)| *name == wanted).map(|it| it.1.to_owned());
    find(&modules::read("lib.rs", &source_of)).iter().map(|circle| circle.replace("crate::", "")).collect()
}

#[test]
fn files_in_a_circle_are_found_however_they_name_each_other() {
    for a in [
        "use crate::b::{B as Other};",
        "use crate::B;",
        "use crate::b::{self}; fn f(_: b::B) {}",
        "use super::*; fn f(_: B) {}",
        "fn f() { println!(\"{}\", super::b::B::new()); }",
        "mod inline { fn f(_: Vec<super::super::B>) {} }",
    ] {
        let files = [
            ("lib.rs", "mod a; mod b; mod c; pub use b::B;"),
            ("a.rs", &format!("pub struct A; {a}")),
            ("b.rs", "pub struct B(crate::c::C);"),
            ("c.rs", "pub struct C(crate::a::A);"),
        ];
        assert_eq!(circles_in(&files), ["a → b → c → a"], "{a}");
    }
}

#[test]
fn a_parent_that_drives_a_child_which_uses_its_items_is_found() {
    for driving in ["fn f() { child::run() }", "pub use child::run; fn f() { run() }"] {
        let files = [
            ("lib.rs", "mod parent;"),
            ("parent/mod.rs", &format!("mod child; struct Shared; {driving}")),
            ("parent/child.rs", "use super::Shared; pub fn run() {}"),
        ];
        assert_eq!(circles_in(&files), ["parent → parent::child → parent"], "{driving}");
    }
}

#[test]
fn folders_in_a_circle_are_found_though_their_files_are_in_none() {
    let files = [
        ("lib.rs", "mod a; mod b;"),
        ("a/mod.rs", "pub mod high; pub mod low;"),
        ("a/high.rs", "use crate::b::B;"),
        ("a/low.rs", "pub struct Low;"),
        ("b.rs", "pub struct B(crate::a::low::Low);"),
    ];
    assert_eq!(circles_in(&files), ["a → b → a"]);
}

#[test]
fn declarations_re_exports_tests_and_namesakes_make_no_circle() {
    let files = [
        (
            "lib.rs",
            "mod high; mod low; pub use high::High; pub(crate) use low::Low; fn f(high: u8) { high; }",
        ),
        ("high.rs", "use anyhow::anyhow; use crate::Low; pub struct High(Low); fn g() { crate::f() }"),
        ("low.rs", "pub struct Low; #[cfg(test)] mod tests; #[test] fn t() { crate::High; }"),
    ];
    assert_eq!(circles_in(&files), [""; 0]);
}
