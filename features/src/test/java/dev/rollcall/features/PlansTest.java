package dev.rollcall.features;

import io.cucumber.junit.platform.engine.Constants;
import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Runs every plan that the jar carries. Pick some with {@code -Dcucumber.filter.name=REGEX}. */
@Suite
@IncludeEngines("cucumber")
@SelectPackages("dev.rollcall.features.plans")
@ConfigurationParameter(key = Constants.GLUE_PROPERTY_NAME, value = "dev.rollcall.features")
@ConfigurationParameter(key = Constants.JUNIT_PLATFORM_NAMING_STRATEGY_PROPERTY_NAME, value = "long")
class PlansTest {}
