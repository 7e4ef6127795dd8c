//! A crate's sources, read into what each module defines, imports and mentions. Tests are left out.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// The segments of a path. A module's begin with `crate`.
pub type Path = Vec<String>;
pub type Modules = BTreeMap<Path, Module>;

#[derive(Default)]
pub struct Module {
    /// The module whose file holds this one, which is itself unless it is inline.
    pub file: Path,
    pub defined: BTreeSet<String>,
    pub imported: BTreeMap<String, Path>,
    pub globs: Vec<Path>,
    /// As they are written. A re-export mentions nothing.
    pub mentioned: BTreeSet<Path>,
    pub traits_implemented: BTreeSet<String>,
}

/// `source_of` gives the text of a file, by its name from the folder that `root` is in.
pub fn read(root: &str, source_of: &dyn Fn(&str) -> Option<String>) -> Modules {
    let mut reader = Reader { source_of, modules: Modules::new(), at: vec!["crate".to_owned()] };
    reader.read_file(&[root.to_owned()]);
    reader.modules
}

pub fn joined(path: &[String], name: impl ToString) -> Path {
    [path, &[name.to_string()]].concat()
}

struct Reader<'a> {
    source_of: &'a dyn Fn(&str) -> Option<String>,
    modules: Modules,
    at: Path,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.at.clone()).or_default()
    }

    fn read_file(&mut self, candidates: &[String]) {
        let source = candidates.iter().find_map(|name| (self.source_of)(name));
        let source = source.unwrap_or_else(|| panic!("none of {candidates:?} exists"));
        self.module().file = self.at.clone();
        self.visit_file(&syn::parse_file(&source).unwrap_or_else(|error| panic!("{candidates:?}: {error}")));
    }

    fn read_use(&mut self, tree: &UseTree, prefix: &[String], is_re_export: bool) {
        let (original, name) = match tree {
            UseTree::Path(step) => {
                return self.read_use(&step.tree, &joined(prefix, &step.ident), is_re_export);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(tree, prefix, is_re_export));
            }
            UseTree::Glob(_) => return self.module().globs.push(prefix.to_vec()),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        let path = if original == "self" { prefix.to_vec() } else { joined(prefix, original) };
        self.module().mentioned.extend((!is_re_export).then(|| path.clone()));
        self.module().imported.insert(name.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(it) => (&it.attrs, Some(&it.ident)),
            Item::Enum(it) => (&it.attrs, Some(&it.ident)),
            Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
            Item::Impl(it) => (&it.attrs, None),
            Item::Macro(it) => (&it.attrs, it.ident.as_ref()),
            Item::Mod(it) => (&it.attrs, None),
            Item::Static(it) => (&it.attrs, Some(&it.ident)),
            Item::Struct(it) => (&it.attrs, Some(&it.ident)),
            Item::Trait(it) => (&it.attrs, Some(&it.ident)),
            Item::Type(it) => (&it.attrs, Some(&it.ident)),
            Item::Use(it) => (&it.attrs, None),
            _ => return visit::visit_item(self, item),
        };
        if !attributes.iter().any(marks_a_test) {
            self.module().defined.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !method.attrs.iter().any(marks_a_test) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        let name = block.trait_.as_ref().and_then(|(_, path, _)| path.segments.last());
        self.module().traits_implemented.extend(name.map(|name| name.ident.to_string()));
        visit::visit_item_impl(self, block);
    }

    fn visit_item_mod(&mut self, child: &syn::ItemMod) {
        let file = self.module().file.clone();
        self.at.push(child.ident.to_string());
        if let Some((_, items)) = &child.content {
            self.module().file = file;
            items.iter().for_each(|item| self.visit_item(item));
        } else {
            let stem = self.at[1..].join("/");
            self.read_file(&[format!("{stem}.rs"), format!("{stem}/mod.rs")]);
        }
        self.at.pop();
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.read_use(&import.tree, &[], !matches!(import.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.module().mentioned.insert(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// The arguments of a macro or an attribute, in which any `a::b` is taken for a path.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let (mut paths, mut punctuation) = (Vec::<Path>::new(), String::new());
        for token in tokens.clone() {
            match (&token, paths.last_mut()) {
                (TokenTree::Punct(sign), _) => {
                    punctuation.push(sign.as_char());
                    continue;
                }
                (TokenTree::Ident(name), Some(path)) if punctuation == "::" => path.push(name.to_string()),
                (TokenTree::Ident(name), _) if punctuation != "." => paths.push(vec![name.to_string()]),
                (TokenTree::Group(group), _) => self.visit_token_stream(&group.stream()),
                _ => {}
            }
            punctuation.clear();
        }
        self.module().mentioned.extend(paths);
    }
}

fn marks_a_test(attribute: &Attribute) -> bool {
    let is_cfg_test = |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string() == "test";
    attribute.path().segments.last().is_some_and(|name| name.ident == "test")
        || attribute.meta.require_list().is_ok_and(is_cfg_test)
}
