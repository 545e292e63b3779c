package dev.rollcall.core.internal.dice;

import com.google.auto.service.AutoService;
import dev.rollcall.core.Dice;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.match.Cup;
import dev.rollcall.core.plugin.DiceFactory;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.core.plugin.Setting;
import dev.rollcall.core.plugin.SettingException;
import java.util.List;

/** Dice that favour some faces. */
@AutoService(Plugin.class)
public final class LoadedDice implements DiceFactory<LoadedDice.Settings> {
    public record Settings(
            @Setting(
                    value = "How often faces 1, 2, 3 and so on come up. Faces past the list weigh 1.",
                    byDefault = "1,1,1,1,1,3",
                    min = 0,
                    max = 1_000_000)
            List<Integer> weights) {
        public Settings {
            if (weights.stream().noneMatch(weight -> weight > 0)) {
                throw new SettingException("At least one weight must be above 0.", "weights");
            }
        }

        int weight(int face) {
            return face <= weights.size() ? weights.get(face - 1) : 1;
        }
    }

    @Override
    public String id() {
        return "loaded";
    }

    @Override
    public String description() {
        return "Some faces come up more often than others.";
    }

    @Override
    public Class<Settings> settings() {
        return Settings.class;
    }

    @Override
    public Dice create(Settings settings, Cup cup) {
        return sides -> roll(settings, cup.fair(), sides);
    }

    private static int roll(Settings settings, Dice fair, int sides) {
        int total = 0;
        for (int face = 1; face <= sides; face++) {
            total += settings.weight(face);
        }
        if (total == 0) {
            throw new RollcallException("The loaded dice cannot roll a die with " + sides
                    + " sides, because all of its faces weigh 0. Give one of them a weight.");
        }
        int left = fair.roll(total);
        int face = 1;
        while (left > settings.weight(face)) {
            left -= settings.weight(face++);
        }
        return face;
    }
}
