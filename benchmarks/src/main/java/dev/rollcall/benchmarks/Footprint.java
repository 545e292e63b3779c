package dev.rollcall.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Watches this JVM's children and heap, and the machine's cores, while a benchmark runs. */
final class Footprint {
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private final OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private final Future<?> watching = clock.scheduleAtFixedRate(this::look, 0, 500, TimeUnit.MILLISECONDS);
    private long mostChildren;
    private long mostHeap;
    private double load;
    private int looks;

    private synchronized void look() {
        mostChildren = Math.max(mostChildren, ProcessHandle.current().children().count());
        mostHeap = Math.max(
                mostHeap,
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        double now = system.getCpuLoad();
        if (now >= 0) {
            load += now;
            looks++;
        }
    }

    synchronized String finish() {
        watching.cancel(false);
        clock.shutdown();
        return "At most " + mostChildren + " children and " + (mostHeap >> 20) + " MB of heap; the cores were "
                + Math.round(100 * load / looks) + "% busy.";
    }
}
