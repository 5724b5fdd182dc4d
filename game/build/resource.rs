//! One Fluent file, with each message flattened to a list of plain variants.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};

use crate::Result;

/// References that nest deeper than this go round in a circle.
const DEEPEST: usize = 16;

pub struct Resource<'a> {
    pub code: &'a str,
    source: &'a str,
    messages: BTreeMap<&'a str, Pattern<&'a str>>,
    terms: BTreeMap<&'a str, Pattern<&'a str>>,
    comments: BTreeMap<&'a str, Vec<&'a str>>,
}

/// One wording of a message. The first whose conditions all hold is said.
#[derive(Clone, Default)]
pub struct Variant<'a> {
    /// An argument, and the key that it must match.
    pub conditions: Vec<(&'a str, &'a str)>,
    /// Each argument's name stands between two `\x01`.
    pub text: String,
    pub arguments: Vec<&'a str>,
}

#[derive(Clone, Copy, Default)]
struct Scope<'a, 'b> {
    /// Within a term, its parameters, which are all that it can see.
    parameters: Option<&'b BTreeMap<&'a str, &'a str>>,
    depth: usize,
}

impl<'a> Resource<'a> {
    pub fn parse(code: &'a str, source: &'a str) -> Result<Self> {
        let source = source.trim_start_matches('\u{feff}');
        let parsed = parser::parse(source).map_err(|(_, errors)| {
            let before = &source.as_bytes()[..errors[0].pos.start.min(source.len())];
            let line = before.split(|&byte| byte == b'\n').count();
            format!("texts/{code}.ftl:{line}: {}", errors[0])
        })?;
        let (mut messages, mut terms) = (BTreeMap::new(), BTreeMap::new());
        let mut comments = BTreeMap::new();
        for entry in parsed.body {
            let (map, name, value) = match entry {
                Entry::Message(message) => {
                    comments.extend(message.comment.map(|it| (message.id.name, it.content)));
                    (&mut messages, message.id.name, message.value)
                }
                Entry::Term(term) => (&mut terms, term.id.name, Some(term.value)),
                _ => continue,
            };
            if value.is_none_or(|value| map.insert(name, value).is_some()) {
                return Err(format!("texts/{code}.ftl: {name} must have exactly one value").into());
            }
        }
        Ok(Self { code, source, messages, terms, comments })
    }

    /// In alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.messages.keys().copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.messages.contains_key(name)
    }

    pub fn refers_to(&self, name: &str) -> bool {
        self.source.split(['{', '}']).any(|between| between.trim() == name)
    }

    /// Those that a message uses, and those that its comment offers to translators.
    pub fn arguments(&self, name: &str) -> Result<BTreeSet<&'a str>> {
        let lines = self.comments.get(name).into_iter().flatten();
        let offered = lines.flat_map(|line| line.split('$').skip(1)).filter_map(|after| {
            after.split(|it: char| it != '_' && !it.is_ascii_alphanumeric()).next()
        });
        Ok(self.variants(name)?.into_iter().flat_map(|it| it.arguments).chain(offered).collect())
    }

    pub fn variants(&self, name: &str) -> Result<Vec<Variant<'a>>> {
        self.pattern(&self.messages[name], Scope::default())
            .map_err(|error| format!("texts/{}.ftl, {name}: {error}", self.code).into())
    }

    fn pattern(
        &self,
        pattern: &Pattern<&'a str>,
        scope: Scope<'a, '_>,
    ) -> Result<Vec<Variant<'a>>> {
        if scope.depth > DEEPEST {
            return Err("it refers to itself".into());
        }
        let (mut heads, scope) = (plain(""), Scope { depth: scope.depth + 1, ..scope });
        for element in &pattern.elements {
            let tails = match element {
                PatternElement::TextElement { value } => plain(value),
                PatternElement::Placeable { expression } => self.expression(expression, scope)?,
            };
            let join = |head: &Variant<'a>, tail: &Variant<'a>| Variant {
                conditions: [&head.conditions[..], &tail.conditions].concat(),
                text: head.text.clone() + &tail.text,
                arguments: [&head.arguments[..], &tail.arguments].concat(),
            };
            heads = heads.iter().flat_map(|head| tails.iter().map(|it| join(head, it))).collect();
        }
        Ok(heads)
    }

    fn expression(
        &self,
        expression: &Expression<&'a str>,
        scope: Scope<'a, '_>,
    ) -> Result<Vec<Variant<'a>>> {
        let (selector, choices) = match expression {
            Expression::Inline(inline) => return self.inline(inline, scope),
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => (id.name, variants),
            Expression::Select { .. } => return Err("only a variable can select".into()),
        };
        let (mut variants, mut choices) = (Vec::new(), Vec::from_iter(choices));
        choices.sort_by_key(|choice| choice.default);
        for choice in choices {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                choice.key;
            let mut flat = self.pattern(&choice.value, scope)?;
            match scope.parameters {
                Some(given) if choice.default || given.get(selector) == Some(&key) => {
                    return Ok(flat);
                }
                Some(_) => continue,
                None => {}
            }
            for variant in &mut flat {
                variant.arguments.push(selector);
                variant.conditions.extend((!choice.default).then_some((selector, key)));
            }
            variants.append(&mut flat);
        }
        Ok(variants)
    }

    fn inline(
        &self,
        inline: &InlineExpression<&'a str>,
        scope: Scope<'a, '_>,
    ) -> Result<Vec<Variant<'a>>> {
        use InlineExpression::*;
        match inline {
            StringLiteral { value } | NumberLiteral { value } => {
                Ok(plain(&unescape_unicode_to_string(value)))
            }
            Placeable { expression } => self.expression(expression, scope),
            VariableReference { id } => Ok(match scope.parameters {
                Some(given) => plain(given.get(id.name).ok_or("a term lacks a parameter")?),
                None => vec![Variant {
                    text: format!("\x01{}\x01", id.name),
                    arguments: vec![id.name],
                    ..Variant::default()
                }],
            }),
            MessageReference { id, attribute: None } => {
                let message = self.messages.get(id.name);
                self.pattern(message.ok_or(format!("there is no message {}", id.name))?, scope)
            }
            TermReference { id, attribute: None, arguments } => {
                let term =
                    self.terms.get(id.name).ok_or(format!("there is no term {}", id.name))?;
                let named = arguments.iter().flat_map(|arguments| &arguments.named);
                let given = named.filter_map(|it| match it.value {
                    StringLiteral { value } | NumberLiteral { value } => {
                        Some((it.name.name, value))
                    }
                    _ => None,
                });
                self.pattern(term, Scope { parameters: Some(&given.collect()), ..scope })
            }
            _ => Err("functions and attributes are not supported".into()),
        }
    }
}

fn plain(text: &str) -> Vec<Variant<'static>> {
    vec![Variant { text: text.into(), ..Variant::default() }]
}
