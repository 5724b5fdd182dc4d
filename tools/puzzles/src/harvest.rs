//! Plays games, and takes one puzzle at most from each.

use std::{collections::HashSet, error::Error};

use fastrand::Rng;
use stackstone_engine::{Game, Level, Limits, Rule};

use crate::{
    defence::{Danger, Defence},
    judge::Judge,
    puzzle::{EFFORTS, GRADES, Puzzle, Shape, shape},
};

const SIZE: u8 = 15;
/// These levels play sense, and err often enough to lose early.
const LEVELS: std::ops::RangeInclusive<u8> = 3..=5;
const FEWEST_STONES: usize = 8;
/// For each grade. A beginner should not have to look for the fight.
const MOST_STONES: [usize; GRADES] = [22, 24, 28, 32, 36];
const MOST_STONES_IN_DEFENCE: usize = 26;
/// The solver is spared a position where the player gives itself less of a chance, in thousandths.
const PROMISING: u16 = 450;
/// A player that gives itself more of a chance is in no need of a defence.
const AT_EASE: u16 = 600;
/// The grades are not asked for one by one, since the first and the last are rare.
const HARDEST_EASY_GRADE: usize = 2;
const MAX_GAMES: u32 = 40_000;

/// A kind of puzzle that the collection still lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Vacancy {
    EasyWin(Rule),
    HardWin(Rule),
    Defence(Rule, Danger),
}

pub struct Harvest {
    pub wins: Vec<Puzzle>,
    pub defences: Vec<Defence>,
    vacancies: Vec<Vacancy>,
    /// Of the puzzles so far, and of those that were there before.
    shapes: HashSet<Shape>,
    judge: Judge,
}

impl Harvest {
    /// Plays games until each vacancy is filled.
    pub fn gather(
        rng: &mut Rng,
        vacancies: Vec<Vacancy>,
        shapes: HashSet<Shape>,
    ) -> Result<Self, Box<dyn Error>> {
        let (wins, defences) = Default::default();
        let mut harvest = Self { wins, defences, vacancies, shapes, judge: Judge::new() };
        for played in 0..MAX_GAMES {
            let Some(
                &(Vacancy::EasyWin(rule) | Vacancy::HardWin(rule) | Vacancy::Defence(rule, _)),
            ) = harvest.vacancies.first()
            else {
                return Ok(harvest);
            };
            if played % 100 == 0 {
                let (wins, defences) = (harvest.wins.len(), harvest.defences.len());
                let (left, next) = (harvest.vacancies.len(), harvest.vacancies[0]);
                eprintln!(
                    "{played} games: {wins} wins, {defences} defences, {left} to go, next {next:?}"
                );
            }
            harvest.play(rng, rule)?;
        }
        Err(format!("{MAX_GAMES} games gave no puzzle for {:?}", harvest.vacancies).into())
    }

    fn play(&mut self, rng: &mut Rng, rule: Rule) -> Result<(), Box<dyn Error>> {
        let levels = [Level::new(rng.u8(LEVELS))?, Level::new(rng.u8(LEVELS))?];
        let limits = levels.map(|level| Limits::new().level(level).seed(rng.u32(..)));
        let mut game = Game::new(rule, SIZE)?;
        let mut dangers = [Danger::Any, Danger::Hidden].into_iter();
        let danger = dangers.find(|&it| self.vacancies.contains(&Vacancy::Defence(rule, it)));
        while game.outcome().is_none() && game.moves().len() <= MOST_STONES[GRADES - 1] {
            let (stones, side) = (game.moves().len(), game.position().to_move());
            let (point, chance) = self.judge.choose(game.position(), limits[side as usize])?;
            if stones >= FEWEST_STONES && chance >= PROMISING && self.take_win(&game)? {
                break;
            } else if (FEWEST_STONES..=MOST_STONES_IN_DEFENCE).contains(&stones)
                && (1..AT_EASE).contains(&chance)
                && let Some(danger) = danger
                && let Some(defence) = Defence::find(&mut self.judge, &game, point, danger)?
                && self.fill(Vacancy::Defence(rule, danger), &game)
            {
                self.defences.push(defence);
                break;
            }
            game.append(point)?;
        }
        Ok(())
    }

    /// Says whether the position is a win that was still wanted.
    fn take_win(&mut self, game: &Game) -> Result<bool, Box<dyn Error>> {
        let rule = game.position().rule();
        let vacancy = |grade| match grade <= HARDEST_EASY_GRADE {
            true => Vacancy::EasyWin(rule),
            false => Vacancy::HardWin(rule),
        };
        let fits = |grade: usize| {
            game.moves().len() <= MOST_STONES[grade - 1] && self.vacancies.contains(&vacancy(grade))
        };
        if let Some(hardest) = (1..=GRADES).rfind(|&grade| fits(grade))
            && let Some(puzzle) = self.judge.puzzle(game, EFFORTS[hardest - 1])?
            && fits(puzzle.grade)
            && self.fill(vacancy(puzzle.grade), game)
        {
            self.wins.push(puzzle);
            return Ok(true);
        }
        Ok(false)
    }

    /// Fills a vacancy with a position, unless one like it is there already.
    fn fill(&mut self, vacancy: Vacancy, game: &Game) -> bool {
        let place = self.vacancies.iter().position(|&it| it == vacancy);
        let place = place.filter(|_| self.shapes.insert(shape(game)));
        place.map(|place| self.vacancies.remove(place)).is_some()
    }
}
