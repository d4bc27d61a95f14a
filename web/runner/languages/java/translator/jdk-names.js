// Every public class of the packages that solutions import whole, in JDK 17 to 25. They tell a
// class that the library lacks, which is unsupported, from a misspelt one, which is an error.

const NAMES = {
  "java.lang": `
    AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException
    ArrayStoreException AssertionError AutoCloseable Boolean BootstrapMethodError Byte
    CharSequence Character Class ClassCastException ClassCircularityError ClassFormatError
    ClassLoader ClassNotFoundException ClassValue CloneNotSupportedException Cloneable Comparable
    Compiler Deprecated Double Enum EnumConstantNotPresentException Error Exception
    ExceptionInInitializerError Float FunctionalInterface IO IllegalAccessError
    IllegalAccessException IllegalArgumentException IllegalCallerException
    IllegalMonitorStateException IllegalStateException IllegalThreadStateException
    IncompatibleClassChangeError IndexOutOfBoundsException InheritableThreadLocal
    InstantiationError InstantiationException Integer InternalError InterruptedException Iterable
    LayerInstantiationException LinkageError Long MatchException Math Module ModuleLayer
    NegativeArraySizeException NoClassDefFoundError NoSuchFieldError NoSuchFieldException
    NoSuchMethodError NoSuchMethodException NullPointerException Number NumberFormatException
    Object OutOfMemoryError Override Package Process ProcessBuilder ProcessHandle Readable Record
    ReflectiveOperationException Runnable Runtime RuntimeException RuntimePermission SafeVarargs
    ScopedValue SecurityException SecurityManager Short StableValue StackOverflowError
    StackTraceElement StackWalker StrictMath String StringBuffer StringBuilder
    StringIndexOutOfBoundsException SuppressWarnings System Thread ThreadDeath ThreadGroup
    ThreadLocal Throwable TypeNotPresentException UnknownError UnsatisfiedLinkError
    UnsupportedClassVersionError UnsupportedOperationException VerifyError VirtualMachineError
    Void WrongThreadException`,
  "java.util": `
    AbstractCollection AbstractList AbstractMap AbstractQueue AbstractSequentialList AbstractSet
    ArrayDeque ArrayList Arrays Base64 BitSet Calendar Collection Collections Comparator
    ConcurrentModificationException Currency Date Deque Dictionary DoubleSummaryStatistics
    DuplicateFormatFlagsException EmptyStackException EnumMap EnumSet Enumeration EventListener
    EventListenerProxy EventObject FormatFlagsConversionMismatchException Formattable
    FormattableFlags Formatter FormatterClosedException GregorianCalendar HashMap HashSet
    Hashtable HexFormat IdentityHashMap IllegalFormatCodePointException
    IllegalFormatConversionException IllegalFormatException IllegalFormatFlagsException
    IllegalFormatPrecisionException IllegalFormatWidthException IllformedLocaleException
    InputMismatchException IntSummaryStatistics InvalidPropertiesFormatException Iterator
    LinkedHashMap LinkedHashSet LinkedList List ListIterator ListResourceBundle Locale
    LongSummaryStatistics Map MissingFormatArgumentException MissingFormatWidthException
    MissingResourceException NavigableMap NavigableSet NoSuchElementException Objects Observable
    Observer Optional OptionalDouble OptionalInt OptionalLong PrimitiveIterator PriorityQueue
    Properties PropertyPermission PropertyResourceBundle Queue Random RandomAccess ResourceBundle
    Scanner SequencedCollection SequencedMap SequencedSet ServiceConfigurationError ServiceLoader
    Set SimpleTimeZone SortedMap SortedSet Spliterator Spliterators SplittableRandom Stack
    StringJoiner StringTokenizer TimeZone Timer TimerTask TooManyListenersException TreeMap
    TreeSet UUID UnknownFormatConversionException UnknownFormatFlagsException Vector WeakHashMap`,
  "java.util.function": `
    BiConsumer BiFunction BiPredicate BinaryOperator BooleanSupplier Consumer DoubleBinaryOperator
    DoubleConsumer DoubleFunction DoublePredicate DoubleSupplier DoubleToIntFunction
    DoubleToLongFunction DoubleUnaryOperator Function IntBinaryOperator IntConsumer IntFunction
    IntPredicate IntSupplier IntToDoubleFunction IntToLongFunction IntUnaryOperator
    LongBinaryOperator LongConsumer LongFunction LongPredicate LongSupplier LongToDoubleFunction
    LongToIntFunction LongUnaryOperator ObjDoubleConsumer ObjIntConsumer ObjLongConsumer Predicate
    Supplier ToDoubleBiFunction ToDoubleFunction ToIntBiFunction ToIntFunction ToLongBiFunction
    ToLongFunction UnaryOperator`,
  "java.util.stream": `
    BaseStream Collector Collectors DoubleStream Gatherer Gatherers IntStream LongStream Stream
    StreamSupport`,
  "java.math": `
    BigDecimal BigInteger MathContext RoundingMode`,
  "java.io": `
    BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayInputStream
    ByteArrayOutputStream CharArrayReader CharArrayWriter CharConversionException Closeable
    Console DataInput DataInputStream DataOutput DataOutputStream EOFException Externalizable File
    FileDescriptor FileFilter FileInputStream FileNotFoundException FileOutputStream
    FilePermission FileReader FileWriter FilenameFilter FilterInputStream FilterOutputStream
    FilterReader FilterWriter Flushable IOError IOException InputStream InputStreamReader
    InterruptedIOException InvalidClassException InvalidObjectException LineNumberInputStream
    LineNumberReader NotActiveException NotSerializableException ObjectInput ObjectInputFilter
    ObjectInputStream ObjectInputValidation ObjectOutput ObjectOutputStream ObjectStreamClass
    ObjectStreamConstants ObjectStreamException ObjectStreamField OptionalDataException
    OutputStream OutputStreamWriter PipedInputStream PipedOutputStream PipedReader PipedWriter
    PrintStream PrintWriter PushbackInputStream PushbackReader RandomAccessFile Reader
    SequenceInputStream Serial Serializable SerializablePermission StreamCorruptedException
    StreamTokenizer StringBufferInputStream StringReader StringWriter SyncFailedException
    UTFDataFormatException UncheckedIOException UnsupportedEncodingException WriteAbortedException
    Writer`,
  "java.awt": `
    AWTError AWTEvent AWTEventMulticaster AWTException AWTKeyStroke AWTPermission ActiveEvent
    Adjustable AlphaComposite BasicStroke BorderLayout BufferCapabilities Button Canvas CardLayout
    Checkbox CheckboxGroup CheckboxMenuItem Choice Color Component ComponentOrientation Composite
    CompositeContext Container ContainerOrderFocusTraversalPolicy Cursor
    DefaultFocusTraversalPolicy DefaultKeyboardFocusManager Desktop Dialog Dimension DisplayMode
    Event EventQueue FileDialog FlowLayout FocusTraversalPolicy Font FontFormatException
    FontMetrics Frame GradientPaint Graphics Graphics2D GraphicsConfigTemplate
    GraphicsConfiguration GraphicsDevice GraphicsEnvironment GridBagConstraints GridBagLayout
    GridBagLayoutInfo GridLayout HeadlessException IllegalComponentStateException Image
    ImageCapabilities Insets ItemSelectable JobAttributes KeyEventDispatcher KeyEventPostProcessor
    KeyboardFocusManager Label LayoutManager LayoutManager2 LinearGradientPaint List MediaTracker
    Menu MenuBar MenuComponent MenuContainer MenuItem MenuShortcut MouseInfo MultipleGradientPaint
    PageAttributes Paint PaintContext Panel Point PointerInfo Polygon PopupMenu PrintGraphics
    PrintJob RadialGradientPaint Rectangle RenderingHints Robot ScrollPane ScrollPaneAdjustable
    Scrollbar SecondaryLoop Shape SplashScreen Stroke SystemColor SystemTray Taskbar TextArea
    TextComponent TextField TexturePaint Toolkit Transparency TrayIcon Window`,
};

export const JDK_NAMES = new Map(
  Object.entries(NAMES).map(([path, names]) => [path, new Set(names.trim().split(/\s+/))]),
);

// For the classes that solutions call most, the methods that JDK 17 to 25 has and the library lacks,
// also by inheritance. Calling a name that is in neither place is the student's error.
const LACKING = {
  Object: "clone finalize notify notifyAll wait",
  Collection: "parallelStream spliterator",
  Queue: "",
  PriorityQueue: "comparator",
  Deque: "removeFirstOccurrence removeLastOccurrence reversed",
  ArrayDeque: "",
  List: "addFirst addLast getFirst getLast removeFirst removeLast replaceAll reversed",
  ArrayList: "ensureCapacity trimToSize",
  LinkedList: "",
  Stack: `addElement capacity copyInto elements ensureCapacity insertElementAt removeAllElements
    removeElement removeElementAt search setElementAt setSize trimToSize`,
  Set: "copyOf",
  HashSet: "newHashSet",
  Map: "computeIfPresent copyOf ofEntries replaceAll",
  HashMap: "newHashMap",
  String: `codePointAt codePointBefore codePointCount codePoints compareToIgnoreCase
    describeConstable formatted getChars indent lines offsetByCodePoints regionMatches replaceFirst
    resolveConstantDesc splitWithDelimiters stripIndent stripLeading stripTrailing subSequence
    transform translateEscapes`,
  StringBuilder: `appendCodePoint capacity chars codePointAt codePointBefore codePointCount
    codePoints compareTo ensureCapacity getChars isEmpty lastIndexOf offsetByCodePoints repeat
    subSequence trimToSize`,
  StringTokenizer: "asIterator",
  Integer: `byteValue compareUnsigned compress decode describeConstable divideUnsigned expand
    getInteger highestOneBit lowestOneBit numberOfLeadingZeros numberOfTrailingZeros
    parseUnsignedInt remainderUnsigned resolveConstantDesc reverse reverseBytes rotateLeft
    rotateRight shortValue toHexString toOctalString toUnsignedLong toUnsignedString`,
  Arrays: `compare compareUnsigned deepHashCode mismatch parallelPrefix parallelSetAll parallelSort
    spliterator`,
  Scanner: `delimiter findAll findInLine findWithinHorizon forEachRemaining hasNextBigDecimal
    hasNextBigInteger hasNextBoolean hasNextByte hasNextDouble hasNextFloat hasNextLong hasNextShort
    ioException locale match nextBigDecimal nextBigInteger nextBoolean nextByte nextFloat nextShort
    radix remove reset skip tokens useDelimiter useLocale useRadix`,
  BufferedReader:
    "lines mark markSupported nullReader of readAllAsString readAllLines reset skip transferTo",
  BufferedWriter: "nullWriter",
  PrintStream: "append charset checkError nullOutputStream write writeBytes",
};

export const LACKING_METHODS = new Map(
  Object.entries(LACKING).map(([name, methods]) => [name, methods.split(/\s+/)]),
);
