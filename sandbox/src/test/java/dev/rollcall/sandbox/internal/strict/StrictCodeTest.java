package dev.rollcall.sandbox.internal.strict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Bytecode;
import dev.rollcall.core.shared.PluginCode;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.StrictCode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** These tests only inspect classes. Nothing that they compile or assemble is run. */
class StrictCodeTest {
    private static final Catalogue CATALOGUE = Catalogue.discover();
    private static final StrictCode STRICT = new StrictCode(CATALOGUE);
    private static final Pattern CASE = Pattern.compile(".*?(?:class|interface|record) (\\w+).* // (.*)");
    private static final Set<String> HELPERS = Set.of("Disguise", "Opening");
    private static final Handle RUNTIME =
            new Handle(Opcodes.H_INVOKESTATIC, "java/lang/Runtime", "getRuntime", "()Ljava/lang/Runtime;", false);
    private static final Handle GC = new Handle(Opcodes.H_INVOKESTATIC, "java/lang/System", "gc", "()V", false);

    private static String source(String name) throws IOException {
        try (InputStream in = StrictCodeTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static Map<String, byte[]> compiled(String name, String source) {
        return PluginCode.compile(Map.of(name, source.getBytes(StandardCharsets.UTF_8)), CATALOGUE)
                .code()
                .classes();
    }

    private static String refusal(Map<String, byte[]> classes, Map<String, String> sources) {
        Forfeit forfeit = catchThrowableOfType(Forfeit.class, () -> STRICT.inspect(classes, sources));
        return forfeit == null ? "allowed" : forfeit.getMessage();
    }

    @Test
    void ordinaryProgramsAreAllowed() throws IOException {
        Map<String, byte[]> classes = compiled("Ordinary.java", source("Ordinary.java"));

        assertThat(STRICT.inspect(classes, Map.of())).containsOnlyKeys(classes.keySet());
    }

    @Test
    void eachRefusalNamesItsLineAndWhatIsNotAllowed() throws IOException {
        String source = source("Refused.java");
        Map<String, byte[]> classes = compiled("Refused.java", source);
        List<String> lines = source.lines().toList();
        SoftAssertions softly = new SoftAssertions();
        int cases = 0;
        for (int i = 0; i < lines.size(); i++) {
            Matcher line = CASE.matcher(lines.get(i));
            if (line.matches()) {
                cases++;
                String name = line.group(1);
                Map<String, byte[]> one = new HashMap<>(classes);
                one.keySet().removeIf(other -> !other.equals(name) && !HELPERS.contains(other));
                softly.assertThat(refusal(one, Map.of("Refused.java", "\n".repeat(i) + lines.get(i))))
                        .as(name)
                        .startsWith("not allowed: Refused.java:" + (i + 1) + " ")
                        .contains(line.group(2));
            }
        }
        softly.assertAll();
        assertThat(cases).isEqualTo(classes.size() - HELPERS.size());
    }

    @Test
    void theTeachersGameIsAllowedButNotThePlayersThatComeWithIt() {
        Map<String, byte[]> game = new HashMap<>(compiled("A.java", """
                class Race extends java.util.ArrayList<String> { static Object home() { return System.getenv(); } }
                class Expert implements dev.rollcall.core.Player<String, String> {
                    public String choose(String view, java.util.List<String> legal) { return view; }
                }
                class Fair { Object f = Race.home(); }
                class Borrows { Object f = new Expert(); }
                class Inherits { Object f = new Race().parallelStream(); }
                """));
        Map<String, byte[]> fair = Map.of("Fair", game.remove("Fair"));
        Map<String, byte[]> unfair = Map.of("Borrows", game.remove("Borrows"), "Inherits", game.remove("Inherits"));
        GameClasses games = new GameClasses(game, Set.of());

        assertThat(Inspection.of(fair, Map.of(), games)).containsOnlyKeys("Fair");
        assertThatThrownBy(() -> Inspection.of(unfair, Map.of(), games))
                .hasMessageContainingAll("A.java:6 uses Expert", "A.java:7 uses java.util.Collection.parallelStream");
    }

    private static byte[] assembled(String name, String parent, String[] interfaces, Consumer<MethodVisitor> code) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, parent, interfaces);
        MethodVisitor method =
                writer.visitMethod(Opcodes.ACC_STATIC, "getRuntime", "()Ljava/lang/Runtime;", null, null);
        code.accept(method);
        method.visitInsn(Opcodes.ACONST_NULL);
        method.visitInsn(Opcodes.ARETURN);
        method.visitMaxs(0, 0);
        return writer.toByteArray();
    }

    private static byte[] assembled(String name, Consumer<MethodVisitor> code) {
        return assembled(name, "java/lang/Object", null, code);
    }

    private static String refusalOf(Consumer<MethodVisitor> code) {
        return refusal(Map.of("Made", assembled("Made", code)), Map.of());
    }

    private static Handle bootstrap(String type, String name) {
        return new Handle(Opcodes.H_INVOKESTATIC, "java/lang/" + type, name, "()V", false);
    }

    @Test
    void whatNoCompilerWritesIsRefusedToo() {
        Handle invoke = bootstrap("invoke/ConstantBootstraps", "invoke");
        ConstantDynamic dynamic = new ConstantDynamic("c", "Ljava/lang/Object;", invoke, RUNTIME);
        Handle lambda = bootstrap("invoke/LambdaMetafactory", "altMetafactory");
        Type nothing = Type.getMethodType("()V");
        String runnable = "()Ljava/lang/Runnable;";

        assertThat(refusalOf(code -> {})).isEqualTo("allowed");
        assertThat(refusalOf(code -> code.visitLdcInsn(RUNTIME))).contains("Made.class uses a method handle");
        assertThat(refusalOf(code -> code.visitLdcInsn(dynamic))).contains("dynamic constant");
        assertThat(refusalOf(code -> code.visitInvokeDynamicInsn("f", "()V", invoke)))
                .contains("to link a call");
        assertThat(refusalOf(code -> code.visitInvokeDynamicInsn(
                        "f", "()V", bootstrap("runtime/SwitchBootstraps", "typeSwitch"), dynamic)))
                .contains("dynamic constant");
        assertThat(refusalOf(
                        code -> code.visitInvokeDynamicInsn("finalize", runnable, lambda, nothing, GC, nothing, 0)))
                .contains("declares finalize");
        assertThat(refusalOf(code -> code.visitInvokeDynamicInsn(
                        "run", runnable, lambda, nothing, GC, nothing, 2, 1, Type.getType(List.class))))
                .contains("more than one interface");
        assertThat(refusalOf(code -> code.visitInvokeDynamicInsn(
                        "run", "()Ljava/util/stream/Stream;", lambda, nothing, GC, nothing, 0)))
                .contains("implements java.util.stream.Stream");
    }

    @Test
    void aClassCannotPassAsOneOfJavas() {
        byte[] caller = assembled(
                "Made",
                code -> code.visitMethodInsn(
                        Opcodes.INVOKESTATIC, RUNTIME.getOwner(), RUNTIME.getName(), RUNTIME.getDesc(), false));
        byte[] namesake = assembled("java/lang/Runtime", code -> {});

        assertThat(refusal(Map.of("Made", caller, "java.lang.Runtime", namesake), Map.of()))
                .contains("Runtime.getRuntime");
        assertThat(refusal(Map.of("Made", caller, "Other", namesake), Map.of()))
                .contains("Runtime.getRuntime", "Other.class cannot be inspected");
        assertThat(STRICT.inspect(Map.of("java.lang.Runtime", namesake), Map.of()))
                .isEmpty();
    }

    @Test
    void aDamagedClassIsRefusedOrRewrittenAndNeverBreaksTheInspection() {
        byte[] whole = compiled("A.java", "record A(int n) { String f() { return \"a\" + java.util.List.of(n); } }")
                .get("A");
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(3));
            assertThat(refusal(Map.of("A", damaged), Map.of())).matches("(?s)allowed|not allowed: .*");
        }
        assertThat(refusal(Map.of("A", new byte[3]), Map.of())).contains("A.class cannot be inspected");
        assertThat(refusal(Map.of("A", assembled("A", "A", new String[] {"A"}, code -> {})), Map.of()))
                .isEqualTo("allowed");
    }

    @Test
    void aJarKeepsItsDataAndServicesButNothingThatCouldBringInOtherCode(@TempDir Path folder) throws IOException {
        Map<String, byte[]> data = new HashMap<>();
        String service = "META-INF/services/dev.rollcall.core.plugin.Plugin";
        List.of(
                        "hold.txt",
                        service,
                        "META-INF/MANIFEST.MF",
                        "meta-inf/INDEX.LIST",
                        "META-INF/versions/17/A.class",
                        "file:/rules.yaml",
                        "B.class/")
                .forEach(name -> data.put(name, new byte[1]));
        Path jar = folder.resolve("a.jar");
        new Bytecode(Map.of("A", new byte[1], Catalogue.class.getName(), new byte[1]), data).writeJar(jar, false);

        Bytecode unpacked = StrictCode.unpack(jar);

        assertThat(unpacked.classes()).containsOnlyKeys("A");
        assertThat(StrictCode.safeData(unpacked.data())).containsOnlyKeys("hold.txt", service);

        new Bytecode(Map.of("A", new byte[16 << 20])).writeJar(jar);
        assertThatThrownBy(() -> StrictCode.unpack(jar)).hasMessageContaining("more than 15 MB");
        assertThatThrownBy(() -> StrictCode.unpack(Files.writeString(jar, "text")))
                .hasMessageContaining("a.jar cannot be used");
    }
}
