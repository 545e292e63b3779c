package dev.rollcall.galaxy;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that one side knows in the Star System Game. Rollcall makes it and its parts, so a player never implements them. */
public interface StarView {
    /** Who owns a planet. */
    enum State {
        /** The Empire owns it. */
        IMPERIAL,
        /** It is in rebellion, and nobody owns it. */
        REBELLION,
        /** The Rebels control it. */
        REBEL
    }

    /** A planet, with its politics and its base. */
    interface Planet {
        /** Its name, such as "Brume". */
        String name();

        /** Who owns it. */
        State state();

        /** Its mood, from -2 to 2. At 2, it is ready for an Uprising. */
        int mood();

        /** The level of its base, or 0 while the base is down. */
        int base();
    }

    /** A place where pieces stand. */
    interface Environ {
        /** Its id, such as "B1". */
        String id();

        /** The planet that it is on. */
        Planet planet();

        /** Its terrain: "urban", "wild" or "exotic". */
        String terrain();

        /** How many cards its missions get, and how many units of each side it holds. */
        int size();

        /** Its Resources. With more of them, a rebellion raises more troops there. */
        int resources();
    }

    /** A character. Its ratings count its wounds, and those of its possessions that you know of. */
    interface Person {
        /** Its id, such as "ilsa". */
        String id();

        /** Whether it is on your side. */
        boolean isMine();

        /** The id of its environ. Before it has landed, this is "space", which is not an environ. */
        String environ();

        /** Whether its enemies can see it. */
        boolean isDetected();

        /** Whether its enemies hold it. */
        boolean isPrisoner();

        /** Its rating for skirmishes, Rescue and Raid. */
        int combat();

        /** How many more wounds would kill it. */
        int healthLeft();

        /** Its rating for hiding, fleeing, Assassinate, Sabotage, Spy and Scavenge. */
        int wits();

        /** Its rating for battles, Subvert, Coup and Uprising. */
        int command();

        /** Its rating for Recruit, Persuade and Suppress. */
        int charm();

        /** Its rating for flights. */
        int pilot();

        /** The id of the mission for which it gets two more dice, such as "persuade". */
        String talent();
    }

    /** A military unit. */
    interface Unit {
        /** Its id, such as "legion-3". It is empty for an enemy that you have not identified. */
        String id();

        /** Whether it is on your side. */
        boolean isMine();

        /** The id of its environ. */
        String environ();

        /** Its Strength, or 0 if you have not identified it. */
        int strength();

        /** Whether it can leave its planet. */
        boolean isMobile();
    }

    /** Whether you play the Rebels. Otherwise you play the Empire. */
    boolean isRebel();

    /** The game turn, from 1. */
    int turn();

    /** The Rebels' victory points at the end of the last turn. */
    int points();

    /** Every environ on the map. */
    List<Environ> environs();

    /** The environ with this id. */
    default Environ environ(String id) {
        return environs().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no environ with the id '" + id + "'."));
    }

    /** Your living characters, and the enemy's that you can see. */
    List<Person> characters();

    /** The character with this id, who must be among {@link #characters}. */
    default Person character(String id) {
        return characters().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("You see no character with the id '" + id + "'."));
    }

    /** The units of both sides. */
    List<Unit> units();

    /** The environ that this decision is about. There is none when you choose what to move, where to land or where a new unit goes. */
    Optional<Environ> here();

    /** The character who is being asked for a mission, or for a target. */
    Optional<Person> asked();

    /** The ids of the characters and units that are about to walk, march or fly. */
    List<String> moving();

    /** The marks of each mission that your characters are on in this environ, by the mission's id. */
    Map<String, Integer> marks();
}
