//! Lays a form out in lines.

use super::form::{Form, Group, Member, Need, Shape, needed, runs};

/// In characters. Only a text, which cannot be broken, runs past it.
pub(super) const WIDTH: usize = 120;
pub(super) const STEP: usize = 4;

pub(super) fn page(form: &Form) -> String {
    let mut page = String::new();
    lay(&mut page, form, 0);
    page + "\n"
}

pub(super) fn flat(form: &Form) -> String {
    match form {
        Form::Atom(text) | Form::Length(_, text) => text.clone(),
        Form::Group(group) => {
            let (open, close) = brackets(group);
            format!("{open}{}{close}", shown(group).iter().map(flat_member).collect::<Vec<_>>().join(", "))
        }
    }
}

/// Goes on from where `out` has got to, on a line with this indent.
pub(super) fn lay(out: &mut String, form: &Form, indent: usize) {
    let line = flat(form);
    let group = match form {
        Form::Group(group) if is_tall(form) || !fits(out, &line) => group,
        _ => return out.push_str(&line),
    };
    let (members, (open, close)) = (shown(group), brackets(group));
    out.push_str(&open);
    // As in `Wood(outline: [`, a list that comes last opens on the first line.
    if let Some((last, others)) = members.split_last().filter(|(last, _)| !group.tall && is_list(&last.value)) {
        let start: String = others.iter().map(|it| flat_member(it) + ", ").chain([label(last)]).collect();
        if group.shape != Shape::List && fits(out, &start) {
            out.push_str(&start);
            let end = format!("{}{close}", flat(&last.value));
            // It must break if only the brackets after it are over the line.
            let broken =
                if fits(out, &end) || !fits(out, &flat(&last.value)) { None } else { Some(last.value.clone().tall()) };
            lay(out, broken.as_ref().unwrap_or(&last.value), indent);
            return out.push(close);
        }
    }
    for (index, member) in members.iter().enumerate() {
        if index > 0
            && group.shape == Shape::List
            && is_small(&member.value)
            && fits(out, &format!(" {}", flat(&member.value)))
        {
            out.push(' ');
        } else {
            new_line(out, indent + STEP);
        }
        out.push_str(&label(member));
        lay(out, &member.value, indent + STEP);
        out.push(',');
    }
    new_line(out, indent);
    out.push(close);
}

/// A point or an id, of which a line holds many.
pub(super) fn is_small(form: &Form) -> bool {
    !matches!(form, Form::Group(group) if group.shape != Shape::Tuple || !group.head.is_empty())
}

fn is_list(form: &Form) -> bool {
    matches!(form, Form::Group(group) if group.shape == Shape::List)
}

fn is_tall(form: &Form) -> bool {
    let mut shown = form.members().iter().filter(|it| it.need >= Need::Wanted).peekable();
    matches!(form, Form::Group(group) if shown.peek().is_some() && (group.tall || shown.any(|it| is_tall(&it.value))))
}

fn shown(group: &Group) -> Vec<Member> {
    match group.shape {
        Shape::List => runs(&group.members).into_iter().map(|run| needed("", run)).collect(),
        _ => group.members.iter().filter(|it| it.need >= Need::Wanted).cloned().collect(),
    }
}

fn brackets(group: &Group) -> (String, char) {
    match group.shape {
        Shape::Record | Shape::Tuple => (format!("{}(", group.head), ')'),
        Shape::List => ("[".into(), ']'),
        Shape::Map => ("{".into(), '}'),
    }
}

pub(super) fn label(member: &Member) -> String {
    if member.key.is_empty() { String::new() } else { format!("{}: ", member.key) }
}

pub(super) fn flat_member(member: &Member) -> String {
    label(member) + &flat(&member.value)
}

/// With room for a comma after it.
pub(super) fn fits(out: &str, more: &str) -> bool {
    last_line(out).chars().chain(more.chars()).nth(WIDTH - 1).is_none()
}

pub(super) fn last_line(text: &str) -> &str {
    &text[text.rfind('\n').map_or(0, |at| at + 1)..]
}

pub(super) fn new_line(out: &mut String, indent: usize) {
    out.push('\n');
    out.extend(std::iter::repeat_n(' ', indent));
}
