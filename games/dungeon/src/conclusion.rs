//! The end of a fight: what it pays, and what a defeat costs.

use crate::battle::{Battle, End};
use crate::content::{Goal, Prize};
use crate::event::Event;
use crate::hero::percent_of;
use crate::perk::Perk;
use crate::report::Report;
use crate::view::View;
use crate::way::Bonus;

const SWIFT_ROUNDS: u32 = 3;
const SCRATCH: u32 = 5;

impl View {
    pub fn conclude(&mut self, battle: Battle, end: End) -> Report {
        self.record.slain += battle.slain().count() as u32;
        self.record.rounds += battle.round;
        let level_before = self.hero.level;
        let mut report =
            Report { battle, end, level_before, gold: 0, experience: 0, potion: false, healed: 0 };
        match end {
            End::Victory => {
                self.pay(&mut report);
                self.count_for_quest(&report.battle);
                self.advance();
            }
            End::Escape => self.advance(),
            End::Defeat => {
                report.gold = self.hero.body.gold.saturating_sub(self.delve.purse);
                self.hero.body.gold -= report.gold;
                self.record.defeats += 1;
                self.delve.defeats += 1;
            }
        }
        report
    }

    fn pay(&mut self, report: &mut Report) {
        let (content, spoils, top_level) = (self.content, report.battle.spoils, self.floor().top_level);
        let body = &mut self.hero.body;
        let mut experience = report.battle.slain().map(|foe| foe.kind.experience).sum();
        let mut healing = body.perks[Perk::Mend];
        match spoils.bonus {
            Bonus::Hoard => {}
            Bonus::Potion => report.potion = body.potions < content.goods.potion.most,
            Bonus::Lore => experience = percent_of(experience, 150),
            Bonus::Herbs => healing += body.share(content.walk.herbs_heal),
            Bonus::Elite | Bonus::Boss => {
                self.charms_owed += 1;
                self.delve.claim();
            }
        }
        report.gold = body.with_luck(spoils.gold);
        body.gold += report.gold;
        body.potions += u32::from(report.potion);
        report.healed = body.heal(healing);
        report.experience = self.hero.learn(content, experience, top_level);
    }

    fn count_for_quest(&mut self, battle: &Battle) {
        let Some((quest, count)) = self.delve.quest.filter(|_| !self.delve.quest_is_done()) else { return };
        let more = match quest.goal {
            Goal::Slay => battle.slain().count() as u32,
            Goal::Elites => u32::from(battle.spoils.bonus == Bonus::Elite),
            Goal::Block => battle.tally.blocked,
            Goal::Clean => u32::from(battle.tally.lost <= SCRATCH),
            Goal::Swift => u32::from(battle.round <= SWIFT_ROUNDS),
            Goal::Double => battle.tally.doubles,
        };
        self.delve.quest = Some((quest, quest.count.min(count + more)));
        if self.delve.quest_is_done() {
            self.hero.receive(quest.prize);
            if let Prize::Gold(gold) = quest.prize {
                self.delve.purse += gold;
            }
            self.log.push(Event::Paragraph);
            self.log.push(Event::QuestDone(quest.prize));
        }
    }
}
