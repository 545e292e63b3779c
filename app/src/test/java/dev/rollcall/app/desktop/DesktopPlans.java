package dev.rollcall.app.desktop;

import io.cucumber.junit.platform.engine.Constants;
import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Runs the plans that drive the real window. Its name keeps it out of every build but {@code -Pdesktop}. */
@Suite
@IncludeEngines("cucumber")
@SelectPackages("dev.rollcall.app.desktop")
@ConfigurationParameter(key = Constants.GLUE_PROPERTY_NAME, value = "dev.rollcall.app.desktop")
@ConfigurationParameter(key = Constants.JUNIT_PLATFORM_NAMING_STRATEGY_PROPERTY_NAME, value = "long")
class DesktopPlans {}
