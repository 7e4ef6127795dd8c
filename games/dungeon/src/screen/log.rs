//! The last move's events as a few lines: one for the hero, one for poison, and one for each monster.

use parlor_game::Text;
use parlor_game::scene::{Note, Tone};

use super::describe;
use super::phrase::{count, join, named, say};
use crate::battle::Battle;
use crate::content::Slot;
use crate::deed::Deed;
use crate::event::{Cause, Event};
use crate::view::View;

pub fn paragraphs(view: &View, battle: Option<&Battle>) -> Vec<Note> {
    let foe = |slot| battle.map_or(Text::literal(""), |battle| describe::foe_name(battle, slot));
    let paragraph = |events: &[Event]| {
        let text = join("then", merged(events).into_iter().filter_map(|event| sentence(event, &foe)))?;
        Some(Note::new(tone(events), text))
    };
    view.log.events.split(|event| *event == Event::Paragraph).filter_map(paragraph).collect()
}

/// Several hits on one monster, with its thorns between them, read as one.
fn merged(events: &[Event]) -> Vec<Event> {
    let mut merged: Vec<Event> = Vec::new();
    for &event in events {
        let absorbed = merged.iter_mut().any(|earlier| match (earlier, event) {
            (
                Event::Wounded { slot, damage, fell, .. },
                Event::Wounded { slot: again, damage: more, fell: now, .. },
            ) if *slot == again => {
                (*damage, *fell) = (*damage + more, now);
                true
            }
            (Event::Pricked(damage), Event::Pricked(more)) | (Event::Healed(damage), Event::Healed(more)) => {
                *damage += more;
                true
            }
            _ => false,
        });
        // The figures show every effect, so the line need not list those of a skill that hits them all.
        let is_shown = matches!((events[0], event), (Event::Began(Deed::Skill(skill)), Event::Afflicted { .. }) if skill.all);
        if !absorbed && !is_shown {
            merged.push(event);
        }
    }
    merged
}

fn tone(events: &[Event]) -> Tone {
    let hurts = |event: &Event| {
        matches!(
            event,
            Event::Struck { damage: 1.., .. } | Event::Exploded { damage: 1.., .. } | Event::PoisonBit(_)
        )
    };
    match events[0] {
        _ if events.iter().any(hurts) => Tone::Bad,
        Event::Began(_) | Event::Struck { .. } | Event::Exploded { .. } | Event::Idled(_) => Tone::Plain,
        Event::Afflicted { .. }
        | Event::Mended { .. }
        | Event::Tended { .. }
        | Event::WoundUp(_)
        | Event::Sheltered { .. }
        | Event::Rallied { .. }
        | Event::Summoned { .. }
        | Event::Escaped(_)
        | Event::Fury => Tone::Warning,
        _ => Tone::Good,
    }
}

fn sentence(event: Event, foe: &impl Fn(usize) -> Text) -> Option<Text> {
    let about = |key: &'static str, slot| say(key).with("foe", foe(slot));
    Some(match event {
        Event::Paragraph | Event::Began(Deed::Attack) => return None,
        Event::Began(Deed::Defend) => say("log-defend"),
        Event::Began(Deed::Potion) => say("log-potion"),
        Event::Began(Deed::Flee) => say("log-flee"),
        Event::Began(Deed::Skill(skill)) => say("log-skill").with("skill", named("skill", &skill.id)),
        Event::Wounded { slot, damage, cause, fell } => {
            let key = match (cause, fell) {
                (Cause::Blow, false) if damage == 0 => "log-absorbed",
                (Cause::Blow, false) => "log-wounded",
                (Cause::Blow, true) => "log-slain",
                (Cause::Poison, false) => "log-poisoned",
                (Cause::Poison, true) => "log-poisoned-slain",
                (Cause::Counter, false) => "log-countered",
                (Cause::Counter, true) => "log-countered-slain",
            };
            about(key, slot).with("n", damage)
        }
        Event::Afflicted { slot, effect } => {
            about("log-afflicted", slot).with("effect", describe::effect(effect))
        }
        Event::Gained(effect) => say("log-gained").with("effect", describe::effect(effect)),
        Event::Healed(n) => count("log-healed", n),
        Event::Recovered(n) => count("log-recovered", n),
        Event::Split(slot) => about("log-split", slot),
        Event::Struck { slot, damage: 0 } => about("log-struck-shield", slot),
        Event::Struck { slot, damage } => about("log-struck", slot).with("n", damage),
        Event::Missed(slot) => about("log-missed", slot),
        Event::Exploded { slot, damage } => about("log-exploded", slot).with("n", damage),
        Event::Pricked(0) => return None,
        Event::Pricked(n) => count("log-pricked", n),
        Event::PoisonBit(n) => count("log-poison", n),
        Event::Sapped(n) => count("log-sapped", n),
        Event::Robbed(n) => count("log-robbed", n),
        Event::Mended { slot, amount } => about("log-mended", slot).with("n", amount),
        Event::Tended { slot, patient, amount } => {
            about("log-tended", slot).with("other", foe(patient)).with("n", amount)
        }
        Event::WoundUp(slot) => about("log-wound-up", slot),
        Event::Sheltered { slot, amount } => about("log-sheltered", slot).with("n", amount),
        Event::Rallied { slot, amount } => about("log-rallied", slot).with("n", amount),
        Event::Summoned { slot, newcomer } => about("log-summoned", slot).with("other", foe(newcomer)),
        Event::Escaped(slot) => about("log-escaped", slot),
        Event::Idled(slot) => about("log-idled", slot),
        Event::Reeled(slot) => about("log-reeled", slot),
        Event::Enraged(slot) => about("log-enraged", slot),
        Event::Fury => say("log-fury"),
        Event::Camped(n) => count("log-camped", n),
        Event::Looted { hp, gold } => count("log-looted", hp).with("gold", gold),
        Event::Sacrificed(n) => count("log-sacrificed", n),
        Event::Bathed(n) => count("log-bathed", n),
        Event::Rested(n) => count("log-rested", n),
        Event::BoughtPotion => say("log-took").with("item", say("item-potion")),
        Event::Acquired(item) => say(if item.slot == Slot::Charm { "log-took" } else { "log-equipped" })
            .with("item", describe::item_name(item)),
        Event::Sold(item) => count("log-sold", item.resale()).with("item", describe::item_name(item)),
        Event::Learned(skill) => say("log-learned").with("skill", named("skill", &skill.id)),
        Event::Accepted(quest) => say("log-accepted").with("quest", describe::quest(quest)),
        Event::QuestDone(prize) => say("log-quest-done").with("prize", describe::prize(prize)),
    })
}
