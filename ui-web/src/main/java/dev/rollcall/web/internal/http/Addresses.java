package dev.rollcall.web.internal.http;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Words;
import io.javalin.http.Context;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Knows the addresses that are this server's own, and refuses requests that come by way of another site. */
public final class Addresses {
    private static final String FORWARDED_HOST = "X-Forwarded-Host";

    /** The longest name that a host can have, with a port. A link with a much longer one would not fit in a QR code. */
    private static final int LONGEST_HOST = 260;

    private final List<String> onTheNetwork;

    /** {@code isOnNetwork} says whether other computers can connect. */
    public Addresses(boolean isOnNetwork) {
        this.onTheNetwork = isOnNetwork ? networkAddresses() : List.of();
    }

    private static List<String> networkAddresses() {
        try {
            List<InetAddress> found = new ArrayList<>();
            for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (card.isUp() && !card.isLoopback()) {
                    card.inetAddresses()
                            .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                            .forEach(found::add);
                }
            }
            // Home and school networks nearly always use 192.168 or 10. Containers on this computer often use 172.
            return found.stream()
                    .map(InetAddress::getHostAddress)
                    .sorted(Comparator.comparing(address -> !address.matches("(192\\.168|10)\\..*")))
                    .toList();
        } catch (SocketException e) {
            throw new RollcallException(
                    "This computer's network addresses cannot be read: " + Words.reason(e) + ".", e);
        }
    }

    /** The addresses by which other computers may reach this one, the most likely first. */
    public List<String> onTheNetwork() {
        return onTheNetwork;
    }

    /**
     * Another site can make its own name lead to this computer, but it cannot do that with a number or with localhost. So
     * only those are accepted as the host.
     */
    void requireOwnHost(Context request) {
        if (String.valueOf(request.header(FORWARDED_HOST)).length() > LONGEST_HOST) {
            throw Refusal.mistake("The header " + FORWARDED_HOST + " is too long to be the name of a host.");
        }
        String host = hostOf(request);
        if (!host.equals("localhost") && !InetAddresses.isInetAddress(host)) {
            throw Refusal.forbidden(
                    "This server answers only to the address that it printed when it started. A reverse proxy must send that address as Host, and its own name as "
                            + FORWARDED_HOST + ".");
        }
    }

    private static String hostOf(Context request) {
        return HostAndPort.fromString(Objects.requireNonNullElse(request.host(), ""))
                .getHost()
                .toLowerCase(Locale.ROOT);
    }

    /** Browsers say which site a form came from. A program that is not a browser says nothing, and needs a secret like anybody else. */
    void requireOwnOrigin(Context request) {
        String origin = request.header("Origin");
        if (origin != null && !origin.equalsIgnoreCase(asSeenBy(request))) {
            throw Refusal.forbidden("This request came from another site, so it was refused.");
        }
    }

    /** The server's address as this browser has it, with no slash at the end. */
    String asSeenBy(Context request) {
        String forwarded = request.header(FORWARDED_HOST);
        return forwarded == null
                ? "http://" + request.host()
                : ("https".equals(request.header("X-Forwarded-Proto")) ? "https://" : "http://") + forwarded;
    }

    /** The address to give to other people. A teacher may use localhost, which would lead a student nowhere. */
    String forOthers(Context request) {
        boolean isLocal =
                request.header(FORWARDED_HOST) == null && hostOf(request).matches("localhost|127\\..*|::1");
        return isLocal && !onTheNetwork.isEmpty()
                ? "http://" + onTheNetwork.get(0) + ":" + request.req().getLocalPort()
                : asSeenBy(request);
    }
}
