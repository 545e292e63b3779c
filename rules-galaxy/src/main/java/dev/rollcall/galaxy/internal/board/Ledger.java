package dev.rollcall.galaxy.internal.board;

import java.util.List;

/**
 * What the game has to remember beside the pieces.
 *
 * @param coups the environs where a Coup has succeeded
 * @param secrets the sides that have learned the enemy's secret
 * @param due the reinforcements that wait to be placed
 * @param unfound the possessions that nobody has found; empty in the Empire's view
 * @param unitsRaised how many units have ever been created
 * @param lastPoints the victory points at the latest Interphase, or at the start
 */
public record Ledger(
        List<Integer> coups,
        List<Side> secrets,
        List<UnitType> due,
        List<Possession> unfound,
        int unitsRaised,
        int lastPoints) {

    public Ledger withCoup(int environ) {
        return new Ledger(Lists.plus(coups, environ), secrets, due, unfound, unitsRaised, lastPoints);
    }

    public Ledger withSecret(Side learner) {
        return new Ledger(coups, Lists.plus(secrets, learner), due, unfound, unitsRaised, lastPoints);
    }

    public Ledger withDue(List<UnitType> next) {
        return new Ledger(coups, secrets, next, unfound, unitsRaised, lastPoints);
    }

    public Ledger withUnfound(List<Possession> next) {
        return new Ledger(coups, secrets, due, next, unitsRaised, lastPoints);
    }

    public Ledger withUnitRaised() {
        return new Ledger(coups, secrets, due, unfound, unitsRaised + 1, lastPoints);
    }

    public Ledger withPoints(int points) {
        return new Ledger(coups, secrets, due, unfound, unitsRaised, points);
    }
}
