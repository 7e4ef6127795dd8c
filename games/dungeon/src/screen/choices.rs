//! The menu in words: what each entry is called, what it does, and why it may be closed.

use parlor_game::scene::Choice;
use parlor_game::{Refusal, Text};

use super::describe;
use super::phrase::{count, list, named, say, titled};
use crate::battle::{Battle, End, FOCUS_FROM_ATTACK, Forecast};
use crate::content::{Item, Prize};
use crate::deed::Deed;
use crate::menu::{Closed, Offer};
use crate::moves::{Move, Page};
use crate::state::State;
use crate::view::View;
use crate::way::{Bonus, Way};

/// A label, an icon and the details.
type Entry = (Text, &'static str, Vec<Text>);

pub fn refusal(closed: Closed) -> Refusal {
    let code = match closed {
        Closed::NotNow => "not_now",
        Closed::NoGold => "no_gold",
        Closed::NoFocus => "no_focus",
        Closed::NoPotion => "no_potion",
        Closed::Unhurt => "unhurt",
        Closed::TooHurt => "too_hurt",
        Closed::BeltFull => "belt_full",
        Closed::PackFull => "pack_full",
        Closed::Owned => "owned",
        Closed::Worn => "worn",
        Closed::NothingToSell => "nothing_to_sell",
        Closed::OutOfFight => "out_of_fight",
        Closed::NoEscape => "no_escape",
        Closed::QuestTaken => "quest_taken",
    };
    Refusal::new(code, named("why", &code.replace('_', "-")))
}

pub fn choice(view: &View, Offer { number, play, closed }: Offer) -> Choice {
    let (label, icon, details) = entry(view, play, closed.is_none());
    let mut choice = match closed {
        None => Choice::open(number, label, play.to_string()),
        Some(closed) => Choice::closed(number, label, refusal(closed).text),
    };
    choice.icon = Some(icon.into());
    choice.detail = (!details.is_empty()).then(|| list(details));
    choice
}

pub fn page_name(page: Page) -> (Text, &'static str) {
    match page {
        Page::Status => (say("status"), "📖"),
        Page::Inventory => (say("inventory"), "🎒"),
        Page::Shop => (say("shop"), "🛒"),
        Page::Selling => (say("sell"), "⚖️"),
        Page::Quests => (say("quests"), "📌"),
    }
}

fn entry(view: &View, play: Move, open: bool) -> Entry {
    let body = &view.hero.body;
    let item = |item: &'static Item, price: Option<Text>| {
        let details = price.into_iter().chain([describe::perks(item.perks)]).collect();
        (describe::item_name(item), describe::item_icon(item), details)
    };
    let potion = || count("gain-hp", body.potion_strength(view.content));
    match (play, &view.state) {
        (Move::Open(page), _) => {
            let (name, icon) = page_name(page);
            let untaken = page == Page::Quests && view.delve.quest.is_none();
            (name, icon, Vec::from_iter(untaken.then(|| say("quests-waiting"))))
        }
        (Move::Back, _) => (say("back"), "↩️", Vec::new()),
        (Move::Continue, _) => (say("continue"), "▶️", Vec::new()),
        (Move::Enter, _) => (say("enter"), "🚪", vec![named("floor", &view.floor().id)]),
        (Move::Rest, _) if body.missing() == 0 => (say("rest"), "🛏️", Vec::new()),
        (Move::Rest, _) => {
            (say("rest"), "🛏️", vec![count("price", view.rest_price()), count("gain-hp", body.missing())])
        }
        (Move::Go(door), State::Walking(ways, _)) => {
            way(view, door, ways[door].expect("the menu offered it"))
        }
        (Move::Do(deed), State::HeroTurn(battle)) => self::deed(view, battle, deed, open),
        (Move::Target(slot), State::ChoosingTarget(battle, deed)) => {
            let details =
                if open { outlook(&battle.forecast(body, Some((*deed, slot))), slot) } else { Vec::new() };
            (describe::foe_name(battle, slot), battle.foes[slot].kind.icon.as_str(), details)
        }
        (Move::Do(_), _) => (say("potion"), "🧪", vec![potion()]),
        (Move::BuyPotion, _) => {
            (say("item-potion"), "🧪", vec![count("price", view.content.goods.potion.price), potion()])
        }
        (Move::Buy(ware), _) => item(ware, Some(count("price", ware.price))),
        (Move::Sell(ware), _) => item(ware, Some(count("gain-gold", ware.resale()))),
        (Move::Equip(owned) | Move::Take(owned), _) => item(owned, None),
        (Move::Learn(skill), _) => {
            (named("skill", &skill.id), &skill.icon, vec![describe::skill(skill, body, None)])
        }
        (Move::Accept(quest), _) => (named("quest", &quest.id), "📌", vec![describe::quest(quest)]),
        (Move::Go(_) | Move::Target(_), _) => unreachable!("the menu offered {play} where it means nothing"),
    }
}

fn way(view: &View, door: usize, way: Way) -> Entry {
    let (body, walk) = (&view.hero.body, &view.content.walk);
    let toll = || count("lose-hp", view.toll(way));
    let healing = |percent| count("gain-hp", body.share(percent));
    let gold = |gold| count("gain-gold", body.with_luck(gold));
    let (kind, icon, details) = match way {
        Way::Fight(group, spoils) => {
            let (kind, icon, bonus) = match spoils.bonus {
                Bonus::Hoard => ("fight", "💰", gold(spoils.gold)),
                Bonus::Potion => ("fight", "🧪", say("gain-potion")),
                Bonus::Lore => ("fight", "📚", say("gain-lore")),
                Bonus::Herbs => ("fight", "🌿", healing(walk.herbs_heal)),
                Bonus::Elite => ("elite", "☠️", say("gain-charm")),
                Bonus::Boss => {
                    return (titled(say("way-ahead"), say("way-boss")), "👑", vec![describe::group(group)]);
                }
            };
            (kind, icon, vec![describe::group(group), bonus])
        }
        Way::Camp => ("camp", "🏕️", vec![healing(walk.camp_heals)]),
        Way::Chest => ("chest", "🧰", vec![toll(), gold(view.floor().chest)]),
        Way::Altar => ("altar", "🗿", vec![toll(), describe::prize(Prize::Attack(1))]),
        Way::Spring => ("spring", "⛲", vec![describe::prize(Prize::Health(walk.spring_adds))]),
        Way::Pedlar => ("pedlar", "🧳", vec![say("pedlar-sells")]),
    };
    (titled(named("way", ["left", "ahead", "right"][door]), named("way", kind)), icon, details)
}

fn deed(view: &View, battle: &Battle, deed: Deed, open: bool) -> Entry {
    let body = &view.hero.body;
    let first = battle.living().next().unwrap_or(0);
    let is_decided = !deed.is_quick() && (!deed.needs_target() || battle.living().count() == 1);
    let forecast = (open && is_decided).then(|| battle.forecast(body, Some((deed, first))));
    let (icon, mut details) = match deed {
        Deed::Attack => (
            "⚔️",
            vec![count("damage", body.hit(Some(battle), None)), count("gain-focus", FOCUS_FROM_ATTACK)],
        ),
        Deed::Defend => ("🛡️", vec![say("does-defend"), count("gain-focus", body.focus_from_defence())]),
        Deed::Skill(skill) => (skill.icon.as_str(), vec![describe::skill(skill, body, Some(battle))]),
        Deed::Potion => ("🧪", vec![count("gain-hp", body.potion_strength(view.content)), say("does-cure")]),
        Deed::Flee => ("🏃", Vec::from_iter(open.then(|| say("does-flee")))),
    };
    details.extend(forecast.as_ref().map(price));
    (describe::deed_name(deed), icon, details)
}

fn outlook(forecast: &Forecast, slot: usize) -> Vec<Text> {
    let dealt = forecast.dealt[slot];
    let harm =
        if forecast.slain[slot] { Some(say("slays")) } else { (dealt > 0).then(|| count("damage", dealt)) };
    harm.into_iter().chain([price(forecast)]).collect()
}

/// What the round will cost.
fn price(forecast: &Forecast) -> Text {
    match (forecast.end, forecast.lost) {
        (Some(End::Defeat), _) => say("foresee-fatal"),
        (Some(End::Victory), 0) => say("foresee-victory"),
        (_, 0) => say("foresee-unhurt"),
        (_, lost) => count("foresee-loss", lost),
    }
}
