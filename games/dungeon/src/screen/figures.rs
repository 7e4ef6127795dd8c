//! The hero and the monsters, with their bars, effects and intents.

use parlor_game::Seat;
use parlor_game::scene::{Bar, Figure, Gauge, Note, Tone};

use super::describe;
use super::phrase::{count, list, named, say};
use crate::battle::{Battle, Blow, Foe, Intent, MOST_FOCUS};
use crate::content::{Nature, Rider};
use crate::effects::Effect;
use crate::moves::Move;
use crate::state::State;
use crate::view::View;

pub fn hero(view: &View, battle: Option<&Battle>) -> Figure {
    let (hero, body) = (&view.hero, &view.hero.body);
    let health = Bar::new(Gauge::Health, say("bar-hp"), body.hp, body.max_hp);
    let mut figure = Figure::new(say("hero").with("name", Seat::FIRST).with("n", hero.level), []);
    figure.icon = Some(hero.calling.icon.as_str().into());
    figure.about = Some(hero.class.name());
    figure.down = body.hp == 0;
    match battle.filter(|_| !matches!(view.state, State::Result(_))) {
        Some(battle) => {
            let focus = Bar::new(Gauge::Energy, say("bar-focus"), battle.focus, MOST_FOCUS);
            figure.bars = vec![health.risking(battle.forecast(body, None).lost), focus];
            figure.effects = battle.effects.list().map(|effect| effect_note(effect, true)).collect();
        }
        None => {
            let growth = &view.content.growth;
            let level = hero.level.min(view.floor().top_level - 1);
            let (from, to) = (growth.threshold(level), growth.threshold(level + 1));
            let experience =
                Bar::new(Gauge::Progress, say("bar-experience"), hero.experience - from, to - from);
            figure.bars = vec![health, experience];
        }
    }
    figure
}

pub fn foes(view: &View, battle: &Battle) -> Vec<Figure> {
    let figure = |(slot, foe): (usize, &Foe)| {
        let health = Bar::new(Gauge::Health, say("bar-hp"), foe.hp, foe.max_hp);
        let mut figure = Figure::new(describe::foe_name(battle, slot), [health]);
        figure.icon = Some(foe.kind.icon.as_str().into());
        figure.down = !foe.fights();
        if figure.down {
            figure.effects.push(Note::new(Tone::Quiet, say(if foe.hp == 0 { "slain" } else { "gone" })));
        } else if !matches!(view.state, State::Result(_)) {
            let Nature { temper, vengeance, growth, .. } = foe.kind.nature;
            figure.about = Some(named("about", &foe.kind.id).with("n", temper + vengeance + growth));
            figure.intent = Some(intent(battle.intent(slot, &view.hero.body)));
            figure.effects =
                nature(foe).chain(foe.effects.list().map(|effect| effect_note(effect, false))).collect();
            if let State::ChoosingTarget(_, deed) = view.state {
                figure.play = Some(Move::Target(slot).to_string().into());
                figure.bars[0].at_risk = battle.forecast(&view.hero.body, Some((deed, slot))).dealt[slot];
            }
        }
        figure
    };
    battle.foes.iter().enumerate().map(figure).collect()
}

fn nature(foe: &Foe) -> impl Iterator<Item = Note> {
    let nature = &foe.kind.nature;
    let amounts = [("nature-armour", nature.armour), ("nature-thorns", nature.thorns)];
    amounts.into_iter().filter(|&(_, n)| n > 0).map(|(key, n)| Note::new(Tone::Warning, count(key, n)))
}

fn effect_note(effect: Effect, on_hero: bool) -> Note {
    let helps_bearer = matches!(effect, Effect::Shield(_) | Effect::Might(_) | Effect::Dodge(_));
    let tone = if helps_bearer == on_hero { Tone::Good } else { Tone::Warning };
    Note::new(tone, describe::effect(effect))
}

fn intent(intent: Intent) -> Note {
    let numbered = |key, blow: Blow| say(key).with("n", describe::hits(blow.damage, blow.hits));
    let (tone, icon, text) = match intent {
        Intent::Strike(blow) => (
            Tone::Bad,
            "⚔️",
            list([numbered("intent-strike", blow)].into_iter().chain(blow.rider.map(rider))),
        ),
        Intent::Explode(blow) => (Tone::Bad, "💥", numbered("intent-explode", blow)),
        Intent::WindUp(blow) => (Tone::Warning, "⏳", numbered("intent-wind-up", blow)),
        Intent::Guard(n) => (Tone::Plain, "🛡️", count("intent-guard", n)),
        Intent::Shelter(n) => (Tone::Warning, "🛡️", count("intent-shelter", n)),
        Intent::Heal(n) => (Tone::Warning, "💚", count("intent-heal", n)),
        Intent::Rally(n) => (Tone::Warning, "📣", count("intent-rally", n)),
        Intent::Summon(id) => (Tone::Warning, "📯", say("intent-summon").with("name", named("monster", id))),
        Intent::Escape => (Tone::Warning, "💨", say("intent-escape")),
        Intent::Stunned => (Tone::Good, "💫", say("effect-stunned")),
    };
    Note::new(tone, text).icon(icon)
}

fn rider(rider: Rider) -> parlor_game::Text {
    match rider {
        Rider::Poison(n) => describe::effect(Effect::Poison(n)),
        Rider::Weaken(n) => count("rider-weaken", n),
        Rider::Expose(n) => count("rider-expose", n),
        Rider::Sap(n) => count("rider-sap", n),
        Rider::Steal(n) => count("rider-steal", n),
        Rider::Drain => say("rider-drain"),
    }
}
