//! Buying, selling, dressing, drinking and resting: moves that leave the hero where they are.

use crate::content::Item;
use crate::deed::Deed;
use crate::event::Event;
use crate::moves::Move;
use crate::view::View;

impl View {
    /// The menu has already checked the move.
    pub fn run_errand(&mut self, errand: Move) {
        let rest_price = self.rest_price();
        let body = &mut self.hero.body;
        match errand {
            Move::Rest => {
                body.gold -= rest_price;
                self.log.push(Event::Rested(body.heal(body.missing())));
            }
            Move::Do(Deed::Potion) => {
                body.potions -= 1;
                self.log.push(Event::Began(Deed::Potion));
                self.log.push(Event::Healed(body.heal(body.potion_strength(self.content))));
            }
            Move::BuyPotion => {
                body.gold -= self.content.goods.potion.price;
                body.potions += 1;
                self.log.push(Event::BoughtPotion);
            }
            Move::Buy(item) => {
                body.gold -= item.price;
                self.acquire(item);
            }
            Move::Sell(item) => {
                body.gold += item.resale();
                self.hero.part_with(item);
                self.log.push(Event::Sold(item));
            }
            Move::Equip(item) => {
                self.hero.wear(item.slot, Some(item));
                self.log.push(Event::Acquired(item));
            }
            _ => unreachable!("the menu offered {errand} where it does nothing"),
        }
    }

    pub fn acquire(&mut self, item: &'static Item) {
        self.hero.acquire(item);
        self.log.push(Event::Acquired(item));
    }
}
