package dev.rollcall.galaxy.internal.script;

import dev.rollcall.core.plugin.Setting;

/** The settings of either scripted player. */
public record ScriptSettings(
        @Setting(
                value = "The percentage of its decisions that it makes by chance.",
                byDefault = "0",
                min = 0,
                max = 100)
        int random) {}
