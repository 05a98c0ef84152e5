//! The pieces of a file that can be cut out of it, and where they stand.

use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItem, Item, TraitItem};

#[derive(PartialEq)]
pub enum Kind {
    Function,
    Type,
    /// A constant, a static, a trait or an associated item.
    Definition,
    Macro,
    MacroRule,
    /// A `use`, named for the first segment of its path.
    Import,
    /// One of the paths inside the braces of a `use`.
    ImportPart,
    /// Named for its type; `body` is between the braces.
    Impl {
        of_trait: Option<String>,
        body: Range<usize>,
    },
    Module {
        body: Range<usize>,
        is_private: bool,
    },
    /// A field or a variant.
    Member,
    Other,
}

pub struct Node {
    pub kind: Kind,
    pub name: String,
    /// Where the compiler points when it finds this unused.
    pub name_range: Range<usize>,
    /// The whole of it, attributes and doc comments included.
    pub range: Range<usize>,
    pub attributes: Vec<Attribute>,
    /// How many nodes enclose it.
    pub depth: usize,
}

impl Node {
    pub fn covers(&self, range: &Range<usize>) -> bool {
        self.range.start <= range.start && range.end <= self.range.end
    }

    pub fn is_parent_of(&self, other: &Node) -> bool {
        other.depth == self.depth + 1 && self.covers(&other.range)
    }

    pub fn is_module(&self) -> bool {
        matches!(self.kind, Kind::Module { .. })
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes
            .iter()
            .find(|attribute| attribute.path().is_ident(name))
    }
}

pub struct Token {
    pub text: String,
    pub range: Range<usize>,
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

/// Every token, those in macros too. Any opening bracket reads as `(`, and any closing one as `)`.
pub fn tokens(stream: TokenStream) -> Vec<Token> {
    let token = |text: String, span: proc_macro2::Span| Token {
        text,
        range: span.byte_range(),
    };
    let mut flat = Vec::new();
    for tree in stream {
        match tree {
            TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                flat.push(token("(".into(), group.span_open()));
                flat.extend(tokens(group.stream()));
                flat.push(token(")".into(), group.span_close()));
            }
            _ => flat.push(token(tree.to_string(), tree.span())),
        }
    }
    flat
}

#[derive(Default)]
struct Outline {
    nodes: Vec<Node>,
    depth: usize,
}

impl Outline {
    fn add(
        &mut self,
        kind: Kind,
        name: Option<&Ident>,
        syntax: &impl ToTokens,
        inside: impl FnOnce(&mut Self),
    ) {
        let leading = |input: ParseStream| {
            let attributes = Attribute::parse_outer(input)?;
            input.parse::<TokenStream>().map(|_| attributes)
        };
        let tokens = syntax.to_token_stream();
        self.nodes.push(Node {
            kind,
            name: name.map(Ident::to_string).unwrap_or_default(),
            name_range: name.map(range).unwrap_or_default(),
            range: range(&tokens),
            attributes: leading.parse2(tokens).unwrap_or_default(),
            depth: self.depth,
        });
        self.depth += 1;
        inside(self);
        self.depth -= 1;
    }
}

fn between(braces: &syn::token::Brace) -> Range<usize> {
    braces.span.open().byte_range().end..braces.span.close().byte_range().start
}

fn last_segment(path: &syn::Path) -> Option<&Ident> {
    path.segments.last().map(|segment| &segment.ident)
}

fn describe(item: &Item) -> (Kind, Option<&Ident>) {
    match item {
        Item::Fn(item) => (Kind::Function, Some(&item.sig.ident)),
        Item::Struct(item) => (Kind::Type, Some(&item.ident)),
        Item::Enum(item) => (Kind::Type, Some(&item.ident)),
        Item::Type(item) => (Kind::Type, Some(&item.ident)),
        Item::Const(item) => (Kind::Definition, Some(&item.ident)),
        Item::Static(item) => (Kind::Definition, Some(&item.ident)),
        Item::Trait(item) => (Kind::Definition, Some(&item.ident)),
        Item::Macro(item) if item.ident.is_some() => (Kind::Macro, item.ident.as_ref()),
        Item::Use(item) => match &item.tree {
            syn::UseTree::Path(path) => (Kind::Import, Some(&path.ident)),
            _ => (Kind::Import, None),
        },
        Item::Impl(item) => {
            let of_trait = item
                .trait_
                .as_ref()
                .and_then(|(path, _)| last_segment(path));
            let kind = Kind::Impl {
                of_trait: of_trait.map(Ident::to_string),
                body: between(&item.brace_token),
            };
            match &*item.self_ty {
                syn::Type::Path(own) => (kind, last_segment(&own.path)),
                _ => (kind, None),
            }
        }
        Item::Mod(syn::ItemMod {
            content: Some((braces, _)),
            vis,
            ident,
            ..
        }) => {
            let is_private = matches!(vis, syn::Visibility::Inherited);
            (
                Kind::Module {
                    body: between(braces),
                    is_private,
                },
                Some(ident),
            )
        }
        _ => (Kind::Other, None),
    }
}

impl<'ast> Visit<'ast> for Outline {
    fn visit_item(&mut self, item: &'ast Item) {
        let (kind, name) = describe(item);
        self.add(kind, name, item, |this| visit::visit_item(this, item));
    }

    fn visit_item_macro(&mut self, item: &'ast syn::ItemMacro) {
        // A rule is five trees: `(pattern)`, `=`, `>`, `{ expansion }` and `;`.
        let trees = item
            .mac
            .tokens
            .clone()
            .into_iter()
            .filter(|_| item.ident.is_some());
        for rule in &trees.chunks(5) {
            self.add(Kind::MacroRule, None, &TokenStream::from_iter(rule), |_| {});
        }
    }

    fn visit_impl_item(&mut self, item: &'ast ImplItem) {
        let name = match item {
            ImplItem::Fn(item) => Some(&item.sig.ident),
            ImplItem::Const(item) => Some(&item.ident),
            _ => None,
        };
        self.add(Kind::Definition, name, item, |this| {
            visit::visit_impl_item(this, item)
        });
    }

    fn visit_trait_item(&mut self, item: &'ast TraitItem) {
        let name = match item {
            TraitItem::Fn(item) => Some(&item.sig.ident),
            TraitItem::Const(item) => Some(&item.ident),
            _ => None,
        };
        self.add(Kind::Definition, name, item, |this| {
            visit::visit_trait_item(this, item)
        });
    }

    fn visit_use_group(&mut self, group: &'ast syn::UseGroup) {
        for part in &group.items {
            self.add(Kind::ImportPart, None, part, |this| {
                this.visit_use_tree(part)
            });
        }
    }

    fn visit_field(&mut self, field: &'ast syn::Field) {
        self.add(Kind::Member, None, field, |_| {});
    }

    fn visit_variant(&mut self, variant: &'ast syn::Variant) {
        self.add(Kind::Member, None, variant, |this| {
            visit::visit_variant(this, variant)
        });
    }

    fn visit_stmt(&mut self, statement: &'ast syn::Stmt) {
        match statement {
            syn::Stmt::Item(item) => self.visit_item(item),
            _ => self.add(Kind::Other, None, statement, |this| {
                visit::visit_stmt(this, statement)
            }),
        }
    }

    fn visit_arm(&mut self, arm: &'ast syn::Arm) {
        self.add(Kind::Other, None, arm, |this| visit::visit_arm(this, arm));
    }

    fn visit_field_value(&mut self, field: &'ast syn::FieldValue) {
        self.add(Kind::Other, None, field, |this| {
            visit::visit_field_value(this, field)
        });
    }
}
