//! The screens of an import or an export: asking for the file, and waiting.

use parlor_base::message;
use parlor_store::{Filter, Sort, SortKey};
use parlor_words::tr;

use crate::activity::{Activity, Handled, Opened, Page};
use crate::context::{Context, Destination};
use crate::platform::Job;
use crate::text_prompt::{TextPrompt, typed_path};
use crate::transfer::{Report, Source, Transfer};
use crate::view::{MenuItem, MenuView, Screen};
use crate::{Command, FrontEnd, Key};

pub(super) fn import_prompt() -> Box<dyn Activity> {
    let advice = tr!("transfer-import-advice");
    TextPrompt::boxed(tr!("transfer-import"), tr!("transfer-file"), advice, |typed, cx| {
        let path = typed_path(typed);
        if !cx.files().exists(&path) {
            return Err(message!("transfer-no-such-file", path = path.display()).into());
        }
        TransferScreen::start(Transfer::Import(Source::File(path)), cx)
            .map(|import| cx.replace(import))
    })
}

pub(crate) fn offer_export(filter: Filter, cx: &mut Context) {
    cx.open(export_prompt(filter));
    // A browser finds a free name for a download by itself.
    cx.draft = (cx.front_end == FrontEnd::Browser).then(|| "parlor.jsonl".to_owned());
}

fn export_prompt(filter: Filter) -> Box<dyn Activity> {
    let advice = tr!("transfer-export-advice", extension = ".pgn");
    TextPrompt::boxed(tr!("transfer-export"), tr!("transfer-file"), advice, move |typed, cx| {
        let path = typed_path(typed);
        if cx.files().exists(&path) {
            return Err(message!("transfer-exists", path = path.display()).into());
        }
        TransferScreen::start(Transfer::Export(filter.clone().into(), path), cx)
            .map(|export| cx.replace(export))
    })
}

/// Closes itself when the work is done, leaving its report as the notice.
pub(crate) struct TransferScreen {
    title: String,
    job: Box<dyn Job<Report>>,
    progress: String,
    /// The games that came in are listed afterwards.
    lists: bool,
}

impl TransferScreen {
    fn start(transfer: Transfer, cx: &Context) -> Opened {
        Ok(Box::new(Self::new(transfer, cx)?))
    }

    /// Imports the games of `source`, and gives way to a list of them.
    pub fn listing(source: Source, cx: &Context) -> Opened {
        Ok(Box::new(Self { lists: true, ..Self::new(Transfer::Import(source), cx)? }))
    }

    fn new(transfer: Transfer, cx: &Context) -> Result<Self, parlor_base::InputError> {
        let title = match transfer {
            Transfer::Export(..) => tr!("transfer-export"),
            _ => tr!("transfer-import"),
        };
        Ok(Self {
            title,
            job: cx.transfer(transfer)?,
            progress: tr!("transfer-working"),
            lists: false,
        })
    }
}

impl Activity for TransferScreen {
    fn page(&self, _: &Context) -> Page {
        let items = vec![MenuItem::link(tr!("transfer-stop"), &self.progress)];
        Page::new(&self.title, Screen::Menu(MenuView { items, ..MenuView::default() }))
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Handled {
        if matches!(command, Command::Choose(_) | Command::Line(_) | Command::Key(Key::Enter, _)) {
            self.job.hurry();
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.job.poll() {
            None | Some(Report::Indexing(_)) => return,
            Some(Report::Added(count)) => {
                self.progress = tr!("transfer-adding", count);
                return;
            }
            Some(Report::Done(summary, ids)) => {
                cx.tell(summary.to_string());
                if self.lists && !ids.is_empty() {
                    let sort = Sort { by: SortKey::Number, reversed: false };
                    let filter = Filter { ids: Some(ids), sort, ..Filter::default() };
                    return cx.replace(Destination::History(filter.into()));
                }
            }
            Some(Report::Failed(error)) => cx.complain(error),
        }
        cx.back();
    }

    fn is_busy(&self) -> bool {
        true
    }
}
