//! Why a file could not be read or written: its name, the place, the cause and the cure.

use std::fmt;
use std::path::Path;

use annotate_snippets::{Level, Renderer};
use gunbai_print::sheets;
use gunbai_rules::read::Problems;
use gunbai_rules::save::Damage;
use serde::Serialize;

use super::printable;
use super::snippet::Quotation;

/// More problems than this are counted but not shown.
const SHOWN: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    file: String,
    findings: Vec<Finding>,
    unshown: usize,
    /// What the file calls its lines.
    unit: &'static str,
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub cause: String,
    pub cure: String,
    #[serde(skip)]
    quotation: Option<Quotation>,
}

impl Failure {
    /// Of the file as a whole.
    pub fn new(file: impl AsRef<Path>, cause: impl Into<String>, cure: impl Into<String>) -> Failure {
        Failure::at(file.as_ref(), None, cause.into(), cure.into())
    }

    pub(super) fn damaged(file: &Path, Damage { line, cause, cure }: Damage) -> Failure {
        Failure::at(file, Some(line), cause, cure)
    }

    pub(super) fn typed(file: impl AsRef<Path>, problems: Problems) -> Failure {
        let findings = problems.list.iter().take(SHOWN).map(|problem| {
            let place = (!problems.text.is_empty()).then(|| problems.place(problem));
            Finding {
                line: place.map(|(line, _)| line),
                column: place.map(|(_, column)| column),
                cause: problem.cause.clone(),
                cure: problem.cure.clone(),
                quotation: place.and_then(|place| Quotation::new(&problems.text, problem.span.clone(), place)),
            }
        });
        let unshown = problems.list.len().saturating_sub(SHOWN);
        Failure { file: file.as_ref().display().to_string(), findings: findings.collect(), unshown, unit: "line" }
    }

    pub(super) fn in_rows(file: &Path, problems: Vec<sheets::Problem>) -> Failure {
        let unshown = problems.len().saturating_sub(SHOWN);
        let findings = problems.into_iter().take(SHOWN).map(|sheets::Problem { row, cause, cure }| Finding {
            line: row,
            column: None,
            cause,
            cure,
            quotation: None,
        });
        Failure { file: file.display().to_string(), findings: findings.collect(), unshown, unit: "row" }
    }

    fn at(file: &Path, line: Option<usize>, cause: String, cure: String) -> Failure {
        let finding = Finding { line, column: None, cause, cure, quotation: None };
        Failure { file: file.display().to_string(), findings: vec![finding], unshown: 0, unit: "line" }
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// As [`Display`](fmt::Display) shows it, but in a terminal's colours and with each finding marked as an error.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled(), true)
    }

    fn render(&self, renderer: &Renderer, marked: bool) -> String {
        let file = printable(&self.file);
        let show = |finding: &Finding| {
            let (cause, cure) = (printable(&finding.cause), printable(&finding.cure));
            if let Some(quotation) = &finding.quotation {
                return renderer.render(&[quotation.annotate(&file, &cause, &cure)]);
            }
            let line = finding.line.map(|line| format!(", {} {line}", self.unit)).unwrap_or_default();
            let sentence = format!("{file}{line}: {cause}; {cure}");
            if marked {
                renderer.render(&[annotate_snippets::Group::with_title(Level::ERROR.primary_title(sentence))])
            } else {
                sentence
            }
        };
        let more = (self.unshown > 0).then(|| format!("{file} has {} more problems", self.unshown));
        self.findings.iter().map(show).chain(more).collect::<Vec<_>>().join("\n\n")
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain(), false))
    }
}

impl std::error::Error for Failure {}
