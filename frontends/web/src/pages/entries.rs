//! A list of matches, as the lobby and a player's page show it.

use maud::{Markup, html};
use parlor_game::Verdict;
use parlor_host::{Entry, EntrySeat, Status, TimeControl};

use super::layout::Page;
use crate::WORDING;

pub(super) fn list(page: &Page, entries: &[Entry]) -> Markup {
    html! {
        ul.entries {
            @for entry in entries {
                li {
                    a.awaiting[entry.awaits_you] href={ "/m/" (entry.id) } {
                        span.who { (opponents(page, entry)) }
                        span.what { (details(page, entry)) }
                        (standing(page, entry))
                    }
                }
            }
        }
    }
}

/// As players write it: minutes, then the increment in seconds.
pub(super) fn clock_name(TimeControl { base, increment }: TimeControl) -> String {
    match (base / 60, base % 60) {
        (minutes, 0) => format!("{minutes}+{increment}"),
        (minutes, seconds) => format!("{minutes}:{seconds:02}+{increment}"),
    }
}

fn opponents(page: &Page, entry: &Entry) -> Markup {
    let own = entry.you.and_then(|seat| entry.seats[seat.index()].as_ref()).map(|seat| &seat.player);
    let seated: Vec<&EntrySeat> = entry.seats.iter().flatten().collect();
    let others: Vec<&EntrySeat> = seated.iter().copied().filter(|seat| Some(&seat.player) != own).collect();
    html! {
        @match (&others[..], &seated[..]) {
            ([], [_]) => (entry.title),
            ([], shown) | (shown, _) => {
                @for (index, seat) in shown.iter().enumerate() { @if index > 0 { " – " } bdi { (seat.name) } }
                @if let (Status::Waiting, [EntrySeat { via: Some(via), .. }]) = (entry.status, shown) {
                    " " span.tag { (page.words(&WORDING.text(format!("js-via-{}", via.name())))) }
                }
            }
        }
    }
}

fn details(page: &Page, entry: &Entry) -> String {
    let alone = entry.you.is_some() && entry.seats.iter().flatten().count() == 1;
    let date =
        jiff::Timestamp::from_millisecond(entry.created).unwrap_or_default().strftime("%F").to_string();
    let parts = [
        (!alone).then(|| entry.title.clone()),
        entry.daily.as_ref().map(|_| page.say("daily")),
        entry.clock.map(clock_name),
        (alone || entry.status == Status::Over).then_some(date),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn standing(page: &Page, entry: &Entry) -> Markup {
    let holds_all = entry.seats.windows(2).any(|pair| {
        pair[0].as_ref().zip(pair[1].as_ref()).is_some_and(|(first, second)| first.player == second.player)
    });
    let (key, tone) = match (entry.status, entry.result) {
        (Status::Waiting, _) if entry.awaits_you => ("entry-invited", "urgent"),
        (Status::Waiting, _) if entry.you.is_some() => ("entry-waiting", ""),
        (Status::Waiting, _) => ("js-join", "urgent"),
        (Status::Playing, _) if entry.awaits_you => ("entry-your-turn", "urgent"),
        (Status::Playing, _) if entry.you.is_some() => ("entry-their-turn", ""),
        (Status::Playing, _) => ("entry-watch", ""),
        (_, Some(Verdict::Draw)) => ("entry-draw", ""),
        (_, Some(Verdict::Void)) => ("entry-void", ""),
        _ if holds_all => ("entry-over", ""),
        _ if entry.winner == entry.you => ("entry-won", "good"),
        _ => ("entry-lost", "bad"),
    };
    html! {
        span class={ "standing " (tone) } {
            (page.say(key))
            @if let Some(score) = entry.score { " · " (score) }
            @if let Some(change) = entry.rating_change { " " (format!("{change:+}")) }
        }
    }
}
