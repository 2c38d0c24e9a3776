//! A puzzle-RPG duel between two bots, on one board: matches give mana, and mana buys spells.
//!
//! The duel's own rules are all here. They read the game's events and answer with effects, which
//! the game resolves and records, so that the whole duel can be verified from its replay.

use anyhow::{Context, Result, ensure};
use clap::Parser;
use match3_core::{
    Blast, Bot, Cell, Colour, Effect, Event, Generator, GreedyBot, History, Match3, Outcome,
    Replay, SearchBot, Setup, Step, View,
};

/// Gems of this colour hurt the other side. Those of any other give mana.
const SKULL: Colour = Colour::A;
const HEALTH: u32 = 60;

/// Plays a duel between two bots to its end, and verifies its replay.
#[derive(Parser)]
struct Args {
    /// The seed of the board and of the bots [default: a fresh one]
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Clone, Copy)]
enum Spell {
    /// Turns the commonest colour into skulls.
    Curse,
    /// Burns the row that has the most skulls.
    Burn,
}

impl Spell {
    fn cost(self) -> u32 {
        match self {
            Self::Curse => 30,
            Self::Burn => 12,
        }
    }

    fn cast(self, view: &View) -> Option<(Effect, String)> {
        let board = view.board();
        Some(match self {
            Self::Curse => {
                let others = Colour::all().filter(|&colour| colour != SKULL);
                let colour = others.max_by_key(|&colour| board.cells_of(colour).len())?;
                let effect = Effect::convert(board.cells_of(colour), SKULL);
                (effect, format!("curses colour {colour}"))
            }
            Self::Burn => {
                let skulls =
                    |&row: &u8| board.cells_of(SKULL).iter().filter(|it| it.row() == row).count();
                let row = (0..board.height()).max_by_key(skulls)?;
                (Effect::fire(Cell::new(0, row), Blast::Row), format!("burns row {}", row + 1))
            }
        })
    }
}

struct Duellist {
    name: &'static str,
    bot: Box<dyn Bot>,
    spell: Spell,
    health: u32,
    mana: u32,
}

impl Duellist {
    fn new(name: &'static str, bot: impl Bot + 'static, spell: Spell) -> Self {
        Self { name, bot: Box::new(bot), spell, health: HEALTH, mana: 0 }
    }

    /// Casts the spell if there is mana for it, and else makes a move. Returns that in words.
    fn take_turn(
        &mut self,
        duel: &mut History<Match3>,
        dice: &mut Generator,
    ) -> Result<(Outcome, String)> {
        let view = duel.game().view();
        if self.mana >= self.spell.cost() {
            self.mana -= self.spell.cost();
            let (effect, words) = self.spell.cast(view).context("the spell has no target")?;
            return Ok((duel.apply_step(&Step::Effect(effect))?, words));
        }
        let play = self.bot.choose_move(view, dice).context("the bot has no move")?;
        Ok((duel.apply(play.into())?, format!("swaps {play}")))
    }
}

/// The skulls that an action cleared, and the other gems.
fn harvest(outcome: &Outcome) -> (u32, u32) {
    outcome.events().iter().fold((0, 0), |(skulls, mana), event| match event {
        Event::Cleared { piece, .. } if piece.colour() == Some(SKULL) => (skulls + 1, mana),
        Event::Cleared { .. } => (skulls, mana + 1),
        _ => (skulls, mana),
    })
}

fn main() -> std::process::ExitCode {
    let seed = parlor_examples::seed_or_fresh(Args::parse().seed);
    parlor_examples::run(|terminal| {
        let mut duel = History::<Match3>::new(Setup::endless().with_effects(true), seed);
        let mut dice = Generator::with_stream(seed, 1);
        let mut actor = Duellist::new("Witch", SearchBot::default(), Spell::Curse);
        let mut rival = Duellist::new("Drake", GreedyBot, Spell::Burn);
        terminal.say(format_args!("Seed {seed}. Gems {SKULL} are skulls; the rest give mana."))?;

        loop {
            let (outcome, words) = actor.take_turn(&mut duel, &mut dice)?;
            let (skulls, mana) = harvest(&outcome);
            actor.mana += mana;
            rival.health = rival.health.saturating_sub(skulls);
            terminal.say(format_args!(
                "{} {words:<16} {skulls:>2} skulls, {:>2} mana in hand; {} has {:>2} health",
                actor.name, actor.mana, rival.name, rival.health
            ))?;
            if rival.health == 0 {
                break;
            }
            std::mem::swap(&mut actor, &mut rival);
        }
        duel.apply_step(&Step::Effect(Effect::Win))?;
        terminal.say(format_args!("{} wins, with {} health left.", actor.name, actor.health))?;

        // As a server would: from the replay's text alone.
        let replay: Replay<Match3> = serde_json::from_str(&serde_json::to_string(duel.replay())?)?;
        ensure!(replay.run()? == *duel.game(), "the replay ends in another game");
        let (steps, effects) = (replay.steps().len(), Effect::used_in(&replay).count());
        Ok(terminal
            .say(format_args!("The replay verifies: {steps} steps, {effects} of them effects."))?)
    })
}
