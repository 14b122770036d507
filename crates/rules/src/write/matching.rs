//! Works out which typed member of a record or list became which.

use super::form::{Form, Group, Member, Need, Shape, needed, runs};
use super::merge::Care;
use super::typed::Entry;

pub(super) enum Step<'a> {
    /// With what it meant, and what it is to mean.
    Keep(&'a Entry<'a>, Form, Form),
    Drop(&'a Entry<'a>),
    Add(Member),
}

/// Nothing if what was typed cannot be matched with what it meant.
pub(super) fn steps<'a>(entries: &'a [Entry<'a>], old: &Group, new: &Group, care: Care) -> Option<Vec<Step<'a>>> {
    match new.shape {
        Shape::Record | Shape::Map => Some(by_key(entries, old, new, care)),
        Shape::List => by_likeness(entries, &old.members, &new.members),
        Shape::Tuple => {
            let parts = entries.iter().zip(old.members.iter().zip(&new.members));
            Some(parts.map(|(entry, (old, new))| Step::Keep(entry, old.value.clone(), new.value.clone())).collect())
        }
    }
}

fn by_key<'a>(entries: &'a [Entry<'a>], old: &Group, new: &Group, care: Care) -> Vec<Step<'a>> {
    let find = |group: &Group, key: &str| group.members.iter().find(|it| it.key == key).cloned();
    let nothing = || Form::word("None");
    let step = |entry: &'a Entry<'a>| match (find(old, &entry.key), find(new, &entry.key)) {
        (None, None) => Step::Keep(entry, nothing(), nothing()),
        (_, None) => Step::Drop(entry),
        (None, Some(new)) => Step::Keep(entry, nothing(), new.value),
        (Some(old), Some(new)) => {
            let said_for_nothing = care > Care::Trusting && new.value == nothing();
            // The table is worth reading even when it is the usual one.
            if new.need == Need::Usual && entry.key != "table" && (said_for_nothing || !old.value.means(&new.value)) {
                Step::Drop(entry)
            } else {
                Step::Keep(entry, old.value, new.value)
            }
        }
    };
    let mut steps: Vec<Step> = entries.iter().map(step).collect();
    let mut after = 0;
    for member in &new.members {
        let typed = |step: &Step| matches!(step, Step::Keep(entry, ..) | Step::Drop(entry) if entry.key == member.key);
        let missed = match care {
            Care::Trusting => member.need == Need::Needed && find(old, &member.key).as_ref() != Some(member),
            Care::Thorough => member.need == Need::Needed,
            Care::Explicit => matches!(member.need, Need::Needed | Need::Implied),
        };
        if let Some(index) = steps.iter().position(typed) {
            after = index + 1;
        } else if missed {
            steps.insert(after, Step::Add(member.clone()));
            after += 1;
        }
    }
    steps
}

fn by_likeness<'a>(entries: &'a [Entry<'a>], old: &[Member], new: &[Member]) -> Option<Vec<Step<'a>>> {
    let of_elements = old.first()?.value.get("troop").is_some();
    let count = |entry: &Entry| entry.field("count").filter(|_| of_elements)?.whole(1..=u16::MAX).ok();
    let counts: Vec<usize> = entries.iter().map(|entry| count(entry).map_or(1, usize::from)).collect();
    // A landing's waterway comes last, and may never have been typed.
    let old = old.get(..counts.iter().sum())?;
    let became = align(old, new);
    let firsts = counts.iter().scan(0, |first, count| Some(std::mem::replace(first, *first + count)));
    let spans: Vec<_> = firsts.zip(&counts).map(|(first, count)| first..first + count).collect();
    let next_kept = |from: usize| became[from..].iter().flatten().next().map_or(new.len(), |it| *it);
    let add = |form| Step::Add(needed("", form));

    let mut steps: Vec<Step> = runs(&new[..next_kept(0)]).into_iter().map(add).collect();
    for (entry, span) in entries.iter().zip(spans) {
        let heirs = &new[next_kept(span.start)..next_kept(span.end)];
        // One that was given an id keeps it, and so takes no `count`.
        let (own, others) = heirs.split_at(if entry.field("id").is_some() { heirs.len().min(1) } else { heirs.len() });
        let mut forms = runs(own).into_iter().chain(runs(others));
        let was = old[span.start].value.counted(span.len());
        steps.push(forms.next().map_or(Step::Drop(entry), |first| Step::Keep(entry, was, first)));
        steps.extend(forms.map(add));
    }
    Some(steps)
}

/// For each old member, the new one that it is, keeping their order and as much likeness as can be.
fn align(old: &[Member], new: &[Member]) -> Vec<Option<usize>> {
    let same = old.iter().zip(new).take_while(|(a, b)| a.value.means(&b.value)).count();
    let (old, new) = (&old[same..], &new[same..]);
    let mut best = vec![vec![0; new.len() + 1]; old.len() + 1];
    for a in (0..old.len()).rev() {
        for b in (0..new.len()).rev() {
            let paired = best[a + 1][b + 1] + likeness(&old[a].value, &new[b].value);
            best[a][b] = paired.max(best[a + 1][b]).max(best[a][b + 1]);
        }
    }
    let (mut became, mut b): (Vec<_>, _) = ((0..same).map(Some).collect(), 0);
    for a in 0..old.len() {
        let pairs = |b: usize| {
            let likeness = likeness(&old[a].value, &new[b].value);
            likeness > 0 && best[a][b] == best[a + 1][b + 1] + likeness
        };
        while b < new.len() && !pairs(b) && best[a][b] == best[a][b + 1] && best[a][b] > best[a + 1][b] {
            b += 1;
        }
        let paired = b < new.len() && pairs(b);
        became.push(paired.then_some(same + b));
        b += usize::from(paired);
    }
    became
}

fn likeness(old: &Form, new: &Form) -> usize {
    let part = |(a, b): (&Member, &Member)| match a.key.as_str() {
        _ if !a.value.means(&b.value) => usize::from(a.value.members().len() == b.value.members().len()),
        "id" => 40,
        _ if a.need == Need::Usual => 1,
        _ => 8,
    };
    match (old, new) {
        _ if old.means(new) => 200,
        (Form::Group(a), Form::Group(b)) if a.head == b.head => {
            1 + a.members.iter().zip(&b.members).map(part).sum::<usize>()
        }
        _ => 0,
    }
}
