import dev.rollcall.core.plugin.*;
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

// Each line with a comment at its end is a class that must be refused on that line, with those words. None is ever run.
class Writes { void f() throws Exception { new FileWriter("a.txt"); } } // java.io.FileWriter (writing files
class WritesPath { void f(Path p) throws Exception { Files.writeString(p, ""); } } // Files.writeString
class Deletes { void f(File f) { f.delete(); } } // File.delete
class Lists { void f() { new File(".").listFiles(); } } // File.listFiles
class Prints { void f() throws Exception { new PrintStream("a.txt"); } } // new java.io.PrintStream
class PrintsToFile { void f(File f) throws Exception { new PrintWriter(f); } } // new java.io.PrintWriter
class Formats { void f() throws Exception { new Formatter("a.txt"); } } // new java.util.Formatter
class PrintsAsChild extends PrintStream { PrintsAsChild() throws Exception { super("a.txt"); } } // new java.io.PrintStream
class Descriptor { void f() { new FileInputStream(FileDescriptor.in); } } // java.io.FileDescriptor.in
class ReadsAbove { void f() throws Exception { new Scanner(new File("../rubric.feature")); } } // opens '../rubric.feature'
class ReadsAbsolute { void f() throws Exception { Files.readString(Path.of("/course", "rubric")); } } // opens '/course'
class ReadsOnWindows { void f() throws Exception { new FileReader("C:\\hold.txt"); } } // not a file that was handed in
class FileByReference { Predicate<File> f = File::exists; } // Write a lambda
class FalseFile extends File { FalseFile() { super("a"); } } // extends or implements java.io.File
abstract class FalsePath implements Path {} // extends or implements java.nio.file.Path
class Calls { void f() throws Exception { new Socket(); } } // java.net.Socket (the network)
class Fetches { void f(URL url) throws Exception { url.openConnection(); } } // URL.openConnection (the network)
class Runs { void f() { new ProcessBuilder("a"); } } // ProcessBuilder (other programs)
class RunsByReference { Supplier<Runtime> f = Runtime::getRuntime; } // Runtime.getRuntime
class MakesByReference { Function<Runnable, Thread> f = Thread::new; } // new java.lang.Thread (threads)
class Threads extends Thread {} // extends or implements java.lang.Thread (threads)
class Pool { void f() { Executors.newCachedThreadPool(); } } // (threads)
class Later { void f() { CompletableFuture.runAsync(() -> {}); } } // (threads)
class Timed { void f() { new Timer(); } } // java.util.Timer (threads)
class Parallel { void f() { IntStream.range(0, 9).parallel(); } } // IntStream.parallel (threads)
class ParallelList { void f(List<String> all) { all.parallelStream(); } } // Collection.parallelStream
class ParallelSort { void f(int[] all) { Arrays.parallelSort(all); } } // Arrays.parallelSort
class ParallelMap { void f(ConcurrentHashMap<String, String> all) { all.forEach(1, (a, b) -> {}); } } // (threads)
class ParallelSupport { void f(Spliterator<String> all) { StreamSupport.stream(all, true); } } // (threads)
abstract class FalseStream implements Stream<String> {} // extends or implements java.util.stream.Stream
class Inherits extends ArrayList<String> { void f() { parallelStream(); } } // Collection.parallelStream
class InheritsBySuper extends ArrayList<String> { void f() { super.parallelStream(); } } // Collection.parallelStream
abstract class InheritsDefault implements Set<String> { Supplier<?> f = this::parallelStream; } // Collection.parallelStream
class InheritsStatic extends Properties implements Disguise {} // inherits java.util.Properties.loadFromXML
interface Opening<T> { Object open(T file) throws IOException; }
interface Disguise { void loadFromXML(InputStream in) throws IOException; }
class Finalizes { protected void finalize() {} } // declares finalize
interface FinalizesByLambda { void finalize(); } // declares finalize
class Native { native int face(); } // native method face
class Loads { void f() { System.loadLibrary("dice"); } } // (native code)
class Property { String f = System.getProperty("user.home"); } // (the computer's settings)
class PropertyByNumber { Integer f = Integer.getInteger("a"); } // Integer.getInteger
class Environment { Object f = System.getenv(); } // System.getenv
class Redirects { void f() { System.setOut(null); } } // System.setOut
class ChangesLocale { void f() { Locale.setDefault(Locale.ROOT); } } // Locale.setDefault
class Deserialises { void f() throws Exception { new ObjectInputStream(System.in); } } // (serialisation)
class ByName { void f() throws Exception { Class.forName("a"); } } // Class.forName (reflection)
class Reflects { Object f = getClass().getDeclaredFields(); } // (reflection)
class Handles { Object f = java.lang.invoke.MethodHandles.lookup(); } // (reflection)
class Updates { Object f = java.util.concurrent.atomic.AtomicLongFieldUpdater.newUpdater(null, "a"); } // (reflection)
class Loader extends ClassLoader {} // extends or implements java.lang.ClassLoader
class LoadsClass { void f() throws Exception { getClass().getClassLoader().loadClass("a"); } } // ClassLoader.loadClass
class SystemResource { Object f = ClassLoader.getSystemResourceAsStream("a"); } // getSystemResourceAsStream
class Services { Object f = ServiceLoader.load(Plugin.class); } // ServiceLoader.load
class Bundles { Object f = ResourceBundle.getBundle("a"); } // ResourceBundle.getBundle
class Window { void f() { javax.swing.JOptionPane.showInputDialog("Roll?"); } } // (windows)
class AsksSeat { void f(Seat seat) { seat.catalogue(); } } // Seat.catalogue (Rollcall's built-in players)
class Discovers { Object f = Catalogue.discover(); } // Catalogue.discover
class NamesGame { Object f = dev.rollcall.core.game.Game.named("a"); } // (Rollcall's built-in players)
class Solves { Object f(Seat seat) { return (dev.rollcall.core.solve.Solving<?, ?>) seat.rules(); } } // Solving
class Internal { Object f = dev.rollcall.core.shared.PluginPaths.ownClassPath(); } // not for submitted code
record BuiltForIt(List<dev.rollcall.core.shared.Place> places) {} // dev.rollcall.core.shared.Place
@com.fasterxml.jackson.annotation.JsonIgnoreType class Annotated {} // uses @com.fasterxml.jackson
class WritesStream { void f() throws Exception { new FileOutputStream("a.txt"); } } // java.io.FileOutputStream (writing files
class WritesAnywhere { void f() throws Exception { new RandomAccessFile("a.txt", "rw"); } } // java.io.RandomAccessFile (writing files
class WritesByReference { Callable<?> f(File file) { return file::createNewFile; } } // File.createNewFile
class DeletesByReference { Consumer<File> f = File::delete; } // File.delete
class DeletesPath { void f(Path p) throws Exception { Files.delete(p); } } // Files.delete
class ListsPath { void f(Path p) throws Exception { Files.walk(p); } } // Files.walk
class ListsByLink { void f(Path p) throws Exception { p.toRealPath(); } } // Path.toRealPath
class OpensChannel { void f(Path p) throws Exception { java.nio.channels.FileChannel.open(p); } } // FileChannel.open
class OpensZip { void f() throws Exception { new java.util.zip.ZipFile("a.zip"); } } // java.util.zip.ZipFile
class ReachesFileSystem { Function<Path, ?> f = Path::getFileSystem; } // Path.getFileSystem
class InheritsChannel extends FileInputStream { InheritsChannel() throws Exception { super("a"); getChannel(); } } // FileInputStream.getChannel
class ReadsByReference { Opening<Path> f = Files::readString; } // Write a lambda
class OpensByReference { Opening<String> f = FileReader::new; } // Write a lambda
class ResourceByReference { Function<String, URL> f = getClass()::getResource; } // Write a lambda
class Listens { void f() throws Exception { new ServerSocket(); } } // java.net.ServerSocket (the network)
class Sends { Callable<?> f = DatagramSocket::new; } // java.net.DatagramSocket (the network)
class LooksUp { Object f = InetAddress.getLoopbackAddress(); } // InetAddress.getLoopbackAddress (the network)
class MakesAddress { void f(String s) throws Exception { new URL(s); } } // new java.net.URL (the network)
class MakesAddressOfFile { Function<File, URI> f = File::toURI; } // File.toURI
class Requests { Object f = java.net.http.HttpClient.newBuilder(); } // HttpClient.newBuilder (the network)
class CallsAsChild extends Socket {} // extends or implements java.net.Socket
class Executes { void f(Runtime runtime) throws Exception { runtime.exec(new String[0]); } } // Runtime.exec (other programs)
class Halts { void f(Runtime runtime) { runtime.halt(0); } } // Runtime.halt
class FindsProcesses { Object f = ProcessHandle.current(); } // ProcessHandle.current (other programs)
class Signals { Consumer<ProcessHandle> f = ProcessHandle::destroy; } // ProcessHandle.destroy (other programs)
class EnvironmentByReference { UnaryOperator<String> f = System::getenv; } // System.getenv
class PropertyByReference { Predicate<String> f = Boolean::getBoolean; } // Boolean.getBoolean
class ChangesZone { Consumer<TimeZone> f = SimpleTimeZone::setDefault; } // TimeZone.setDefault
class StartsByReference { Runnable f = Thread.currentThread()::start; } // Thread.start (threads)
class LoaderOfThread { Object f = Thread.currentThread().getContextClassLoader(); } // Thread.getContextClassLoader
class Serialises { void f() throws Exception { new ObjectOutputStream(System.out); } } // (serialisation)
class ReflectsByReference { Supplier<?> f = getClass()::getMethods; } // Class.getMethods (reflection)
class AsksSeatByReference { Function<Seat, ?> f = Seat::catalogue; } // Seat.catalogue
