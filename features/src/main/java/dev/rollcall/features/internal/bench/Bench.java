package dev.rollcall.features.internal.bench;

import com.google.inject.Injector;
import dev.rollcall.core.plugin.Catalogue;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/** What the scenarios of one run share. */
@Singleton
public final class Bench {
    private final Catalogue catalogue;

    @Inject
    Bench(Injector injector) {
        catalogue = Catalogue.discover(injector::injectMembers);
    }

    public Catalogue catalogue() {
        return catalogue;
    }
}
