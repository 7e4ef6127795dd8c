//! The result of a fight, the recap of a defeat, and the ending.

use parlor_game::Seat;
use parlor_game::scene::{Note, Tone};

use super::describe;
use super::phrase::{count, list, named, say};
use crate::battle::{End, Harm};
use crate::report::Report;
use crate::view::View;
use crate::way::Bonus;

pub fn title(view: &View, report: &Report) -> Note {
    let (tone, key, icon) = match report.end {
        End::Victory if view.is_cleared() => (Tone::Good, "title-cleared", "🏆"),
        End::Victory => (Tone::Good, "title-victory", "🎉"),
        End::Escape => (Tone::Warning, "title-escape", "🏃"),
        End::Defeat => (Tone::Bad, "title-defeat", "⚰️"),
    };
    Note::new(tone, say(key)).icon(icon)
}

pub fn summary(view: &View, report: &Report) -> Vec<Note> {
    let (hero, battle) = (&view.hero, &report.battle);
    let tally = say("result")
        .with("name", Seat::FIRST)
        .with("level", hero.level)
        .with("slain", battle.slain().count())
        .with("before", battle.tally.hp_before)
        .with("after", hero.body.hp);
    let mut notes = vec![Note::from(tally).icon("📋")];
    match report.end {
        End::Victory if view.is_cleared() => {
            notes.push(Note::new(Tone::Good, say("story-ending")).icon("🔥"))
        }
        End::Victory => notes.extend(winnings(view, report)),
        End::Escape => {}
        End::Defeat => notes.extend(recap(view, report)),
    }
    notes.extend(view.is_over().then(|| record(view)));
    notes
}

pub fn record(view: &View) -> Note {
    let record = view.record;
    let totals = [
        count("total-score", view.score()),
        count("total-slain", record.slain),
        count("total-rounds", record.rounds),
        count("total-defeats", record.defeats),
        view.difficulty.name(),
    ];
    Note::from(list(totals)).icon("🏅")
}

fn winnings(view: &View, report: &Report) -> impl Iterator<Item = Note> {
    let good = |text, icon| Note::new(Tone::Good, text).icon(icon);
    let (hero, bonus) = (&view.hero, report.battle.spoils.bonus);
    let gains = [
        Some(count("gain-gold", report.gold)),
        (report.experience > 0).then(|| count("gain-experience", report.experience)),
        (report.healed > 0).then(|| count("gain-hp", report.healed)),
        (bonus == Bonus::Potion).then(|| say(if report.potion { "gain-potion" } else { "why-belt-full" })),
    ];
    let levels = hero.level - report.level_before;
    let level_up =
        count("level-up", hero.level).with("attack", levels).with("hp", levels * hero.calling.health_a_level);
    let outgrown = levels == 0 && hero.level == view.floor().top_level && bonus != Bonus::Boss;
    [
        Some(good(list(gains.into_iter().flatten()), "💰")),
        (levels > 0).then(|| good(level_up, "⭐")),
        outgrown.then(|| Note::new(Tone::Quiet, say("outgrown"))),
        (bonus == Bonus::Boss).then(|| Note::new(Tone::Quiet, named("story-won", &view.floor().id))),
    ]
    .into_iter()
    .flatten()
}

fn recap(view: &View, report: &Report) -> impl Iterator<Item = Note> {
    let (battle, tally) = (&report.battle, report.battle.tally);
    let cause = tally.last_harm.map(|(harm, damage)| {
        let killer = match harm {
            Harm::Monster(slot) => describe::foe_name(battle, slot),
            Harm::Poison => say("poison"),
        };
        let cause = count("recap-cause", damage).with("foe", killer).with("round", battle.round);
        Note::new(Tone::Bad, cause).icon("💀")
    });
    let lesson = match (tally.defence_would_leave, view.hero.body.potions) {
        (0, 0) if battle.spoils.bonus == Bonus::Boss => say("recap-prepare"),
        (0, 0) => say("recap-flee"),
        (0, potions) => count("recap-potions", potions),
        (left, _) => count("recap-defend", left),
    };
    let waking = report
        .waking()
        .filter(|_| !view.is_over())
        .map(|hp| count("recap-waking", hp).with("gold", report.gold));
    [cause, Some(Note::new(Tone::Warning, lesson).icon("💡")), waking.map(|text| Note::from(text).icon("🛏️"))]
        .into_iter()
        .flatten()
}
