package dev.rollcall.web.internal.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WorkQueueTest {
    @Test
    void eachPersonHasOneJobAndAFullQueueRefusesAtOnce() throws InterruptedException {
        WorkQueue queue = new WorkQueue();
        CompletableFuture<String> finish = new CompletableFuture<>();
        AtomicInteger begun = new AtomicInteger();
        List<Thread> people = new ArrayList<>();
        for (int number = 0; number < ServerLimits.JOBS_AT_ONCE + ServerLimits.WAITING_JOBS; number++) {
            String person = "person " + number;
            Thread thread = new Thread(() -> queue.run(person, () -> begun.incrementAndGet() + finish.join()));
            thread.start();
            while (thread.getState() != Thread.State.WAITING) {
                Thread.sleep(1);
            }
            people.add(thread);
            if (number == 0) {
                assertThatThrownBy(() -> queue.run(person, () -> "")).hasMessageContaining("your last request");
            }
        }

        assertThat(begun).hasValue(ServerLimits.JOBS_AT_ONCE);
        assertThatThrownBy(() -> queue.run("one more", () -> "")).hasMessageContaining("60 requests waiting");
        finish.complete("");
        for (Thread thread : people) {
            thread.join();
        }
        assertThat(begun).hasValue(people.size());
        assertThat(queue.run("person 0", () -> "again")).isEqualTo("again");
    }
}
