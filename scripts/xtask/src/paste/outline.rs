//! The pieces of a file that can be cut out of it, and where they stand.

use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use syn::parse::Parser;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItem, Item, TraitItem, UseTree};

#[derive(PartialEq)]
pub enum Kind {
    Function,
    /// A struct or an enum.
    Type,
    Trait,
    /// A constant, a static or a type's alias.
    Definition,
    Macro,
    MacroRule,
    /// A `use`, or one of the paths in its braces; named for what it brings into scope.
    Import,
    /// Named for its type. `owners` are its type and its trait, where each is one plain word.
    Impl {
        of_trait: bool,
        owners: Vec<String>,
    },
    Module,
    Other,
}

pub struct Node {
    pub kind: Kind,
    pub name: String,
    /// The whole of it, attributes and doc comments included.
    pub range: Range<usize>,
    pub attributes: Vec<Attribute>,
    /// The index of the node that directly encloses it.
    pub parent: Option<usize>,
}

impl Node {
    pub fn covers(&self, range: &Range<usize>) -> bool {
        self.range.start <= range.start && range.end <= self.range.end
    }

    pub fn is_solution_impl(&self) -> bool {
        matches!(self.kind, Kind::Impl { .. }) && self.name == "Solution"
    }

    /// The attribute whose path ends in `name`.
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        let is_wanted = |last: &Ident| last == name;
        let mut attributes = self.attributes.iter();
        attributes.find(|attribute| last_segment(attribute.path()).is_some_and(is_wanted))
    }
}

pub fn range(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

/// Every node, each before those inside it.
pub fn nodes(file: &syn::File) -> Vec<Node> {
    let mut outline = Outline::default();
    outline.visit_file(file);
    outline.nodes
}

/// The nodes directly inside `parent`, or with none those at the top.
pub fn children(nodes: &[Node], parent: Option<usize>) -> impl Iterator<Item = &Node> {
    nodes.iter().filter(move |node| node.parent == parent)
}

/// The names of the modules around `range`, the outermost first.
pub fn enclosing_modules<'a>(nodes: &'a [Node], range: &Range<usize>) -> Vec<&'a str> {
    let modules = nodes
        .iter()
        .filter(|node| node.kind == Kind::Module && node.covers(range));
    modules.map(|module| module.name.as_str()).collect()
}

/// The path from the module around `range` back to the top.
pub fn path_to_top(nodes: &[Node], range: &Range<usize>) -> String {
    match enclosing_modules(nodes, range).len() {
        0 => "self".to_string(),
        depth => vec!["super"; depth].join("::"),
    }
}

#[derive(Default)]
struct Outline {
    nodes: Vec<Node>,
    parent: Option<usize>,
}

impl Outline {
    fn add<'ast, Syntax: ToTokens>(
        &mut self,
        (kind, name): (Kind, Option<&Ident>),
        syntax: &'ast Syntax,
        inside: fn(&mut Self, &'ast Syntax),
    ) {
        let tokens = syntax.to_token_stream();
        // Each attribute is two trees: `#` and `[..]`.
        let leading = tokens.clone().into_iter().tuples();
        let leading = leading
            .take_while(|(mark, _)| matches!(mark, TokenTree::Punct(it) if it.as_char() == '#'));
        let attributes = leading.flat_map(<[TokenTree; 2]>::from).collect();
        let parent = self.parent.replace(self.nodes.len());
        self.nodes.push(Node {
            kind,
            name: name.map(Ident::to_string).unwrap_or_default(),
            range: range(&tokens),
            attributes: Attribute::parse_outer
                .parse2(attributes)
                .unwrap_or_default(),
            parent,
        });
        inside(self, syntax);
        self.parent = parent;
    }
}

fn last_segment(path: &syn::Path) -> Option<&Ident> {
    path.segments.last().map(|segment| &segment.ident)
}

fn imported_name(tree: &UseTree) -> Option<&Ident> {
    match tree {
        UseTree::Path(path) => imported_name(&path.tree),
        UseTree::Name(name) => Some(&name.ident),
        UseTree::Rename(name) => Some(&name.rename),
        _ => None,
    }
}

fn describe(item: &Item) -> (Kind, Option<&Ident>) {
    match item {
        Item::Fn(item) => (Kind::Function, Some(&item.sig.ident)),
        Item::Struct(item) => (Kind::Type, Some(&item.ident)),
        Item::Enum(item) => (Kind::Type, Some(&item.ident)),
        Item::Trait(item) => (Kind::Trait, Some(&item.ident)),
        Item::Type(item) => (Kind::Definition, Some(&item.ident)),
        Item::Const(item) if item.ident != "_" => (Kind::Definition, Some(&item.ident)),
        Item::Static(item) => (Kind::Definition, Some(&item.ident)),
        Item::Macro(item) if item.ident.is_some() => (Kind::Macro, item.ident.as_ref()),
        Item::Use(item) => (Kind::Import, imported_name(&item.tree)),
        Item::Mod(item) => (Kind::Module, Some(&item.ident)),
        Item::Impl(item) => {
            let own_type = match &*item.self_ty {
                syn::Type::Path(own) => Some(&own.path),
                _ => None,
            };
            let paths = item.trait_.iter().map(|(path, _)| path).chain(own_type);
            let words = paths.flat_map(|path| path.segments.iter().exactly_one());
            let owners = words
                .filter(|word| item.generics.type_params().all(|it| it.ident != word.ident))
                .map(|word| word.ident.to_string())
                .collect();
            let of_trait = item.trait_.is_some();
            (
                Kind::Impl { of_trait, owners },
                own_type.and_then(last_segment),
            )
        }
        _ => (Kind::Other, None),
    }
}

impl<'ast> Visit<'ast> for Outline {
    fn visit_item(&mut self, item: &'ast Item) {
        self.add(describe(item), item, visit::visit_item);
    }

    fn visit_item_macro(&mut self, item: &'ast syn::ItemMacro) {
        // A rule is five trees: `(pattern)`, `=`, `>`, `{ expansion }` and `;`.
        let trees = item.mac.tokens.clone().into_iter();
        for rule in &trees.filter(|_| item.ident.is_some()).chunks(5) {
            let rule = TokenStream::from_iter(rule);
            self.add((Kind::MacroRule, item.ident.as_ref()), &rule, |_, _| {});
        }
    }

    fn visit_impl_item(&mut self, item: &'ast ImplItem) {
        let description = match item {
            ImplItem::Fn(item) => (Kind::Function, Some(&item.sig.ident)),
            ImplItem::Const(item) => (Kind::Definition, Some(&item.ident)),
            _ => (Kind::Other, None),
        };
        self.add(description, item, visit::visit_impl_item);
    }

    fn visit_trait_item(&mut self, item: &'ast TraitItem) {
        let description = match item {
            TraitItem::Fn(item) => (Kind::Function, Some(&item.sig.ident)),
            TraitItem::Const(item) => (Kind::Definition, Some(&item.ident)),
            _ => (Kind::Other, None),
        };
        self.add(description, item, visit::visit_trait_item);
    }

    fn visit_use_group(&mut self, group: &'ast syn::UseGroup) {
        for part in &group.items {
            self.add(
                (Kind::Import, imported_name(part)),
                part,
                visit::visit_use_tree,
            );
        }
    }

    fn visit_stmt(&mut self, statement: &'ast syn::Stmt) {
        match statement {
            syn::Stmt::Item(item) => self.visit_item(item),
            _ => self.add((Kind::Other, None), statement, visit::visit_stmt),
        }
    }

    fn visit_field(&mut self, field: &'ast syn::Field) {
        self.add((Kind::Other, None), field, visit::visit_field);
    }

    fn visit_variant(&mut self, variant: &'ast syn::Variant) {
        self.add((Kind::Other, None), variant, visit::visit_variant);
    }

    fn visit_arm(&mut self, arm: &'ast syn::Arm) {
        self.add((Kind::Other, None), arm, visit::visit_arm);
    }

    fn visit_field_value(&mut self, field: &'ast syn::FieldValue) {
        self.add((Kind::Other, None), field, visit::visit_field_value);
    }
}
