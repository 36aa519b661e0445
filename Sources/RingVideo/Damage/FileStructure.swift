/// Follows the lengths that a container states, to see whether the file is all there.
///
/// libavformat ends a truncated file as it ends a whole one, and steps over broken parts without a word.
enum FileStructure {
  /// Nil for a sound file, and for a kind that states no lengths.
  static func damage(in file: InputFile, format: ContainerFormat) -> Damage? {
    var scanner: FileScanner = FileScanner(file)
    switch format {
    case .mp4:
      return mp4Boxes(in: file).cutShort.map(["mdat", "moov", "moof"].contains) == true ? .truncated : nil
    case .matroska: return matroska(&scanner)
    case .gif: return gif(&scanner)
    case .apng, .png: return png(&scanner)
    case .avi: return avi(&scanner)
    case .flv: return flv(&scanner)
    case .transportStream: return transportStream(&scanner)
    default: return nil
    }
  }

  /// The names of the whole top-level boxes, and of the one that the file ends in, if any.
  static func mp4Boxes(in file: InputFile) -> (whole: Set<String>, cutShort: String?) {
    var scanner: FileScanner = FileScanner(file)
    var whole: Set<String> = []
    while let stated: Int = scanner.number(bytes: 4), let name: String = scanner.tag() {
      // A length of 1 means that a longer field follows, and 0 that the box runs to the end.
      let body: Int? =
        stated == 1 ? scanner.number(bytes: 8).map { $0 - 16 } : stated == 0 ? scanner.remaining : stated - 8
      guard let body, body >= 0, scanner.skip(body) else { return (whole, name) }
      whole.insert(name)
    }
    return (whole, nil)
  }

  private static func matroska(_ scanner: inout FileScanner) -> Damage? {
    let (segment, cluster): (Int, Int) = (0x1853_8067, 0x1F43_B675)
    var segmentEnd: Int?
    var clusterEnd: Int = 0
    // A file that was written to a pipe leaves its segment's length open, and a browser's its clusters' too.
    while scanner.remaining > 0, scanner.offset < segmentEnd ?? .max {
      let start: Int = scanner.offset
      guard let name = variableNumber(&scanner), let size = variableNumber(&scanner) else {
        return scanner.remaining < 8 ? .truncated : .corrupt
      }
      let length: Int = size.raw - size.marker
      let isOpenEnded: Bool = length == size.marker - 1
      let end: Int = scanner.offset + length
      if start < clusterEnd, end > clusterEnd { return .corrupt }
      if !isOpenEnded, length > scanner.remaining { return .truncated }
      switch name.raw {
      case segment: segmentEnd = isOpenEnded ? nil : end
      case cluster: clusterEnd = isOpenEnded ? 0 : end
      default: guard scanner.skip(length) else { return .corrupt }
      }
    }
    return nil
  }

  /// An EBML number, whose first set bit tells its length: its bytes, and the value of that bit.
  private static func variableNumber(_ scanner: inout FileScanner) -> (raw: Int, marker: Int)? {
    guard let first: Int = scanner.number(bytes: 1), first != 0 else { return nil }
    let more: Int = UInt8(first).leadingZeroBitCount
    return scanner.number(bytes: more).map { (first << (8 * more) | $0, 1 << (7 * (more + 1))) }
  }

  private static func gif(_ scanner: inout FileScanner) -> Damage? {
    func skipHeader(before: Int, after: Int) -> Bool {
      guard scanner.skip(before), let flags: Int = scanner.number(bytes: 1) else { return false }
      let paletteBytes: Int = flags & 0x80 == 0 ? 0 : 3 << (flags & 7 + 1)
      return scanner.skip(paletteBytes + after)
    }
    func skipData() -> Bool {
      while let count: Int = scanner.number(bytes: 1), scanner.skip(count) {
        if count == 0 { return true }
      }
      return false
    }
    let (image, addition, trailer, padding): (Int, Int, Int, Int) = (0x2C, 0x21, 0x3B, 0)
    guard skipHeader(before: 10, after: 2) else { return .truncated }
    while let block: Int = scanner.number(bytes: 1) {
      switch block {
      case image: guard skipHeader(before: 8, after: 1), skipData() else { return .truncated }
      case addition: guard scanner.skip(1), skipData() else { return .truncated }
      case trailer: return nil
      // FFmpeg takes a stray zero for the end, so any frames after it are lost.
      case padding where scanner.remaining <= 1: continue
      default: return .corrupt
      }
    }
    return .truncated
  }

  private static func png(_ scanner: inout FileScanner) -> Damage? {
    let (signatureBytes, checksumBytes): (Int, Int) = (8, 4)
    scanner.offset = signatureBytes
    while let length: Int = scanner.number(bytes: 4), let name: String = scanner.tag() {
      if name == "IEND" { return nil }
      guard name.allSatisfy({ $0.isASCII && $0.isLetter }) else { return .corrupt }
      guard scanner.skip(length + checksumBytes) else { break }
    }
    return .truncated
  }

  private static func avi(_ scanner: inout FileScanner) -> Damage? {
    while scanner.tag() == "RIFF", let stated: Int = scanner.number(bytes: 4) {
      // A file that was written to a pipe has all ones here.
      if stated == UInt32.max { return nil }
      guard scanner.skip(Int(UInt32(stated).byteSwapped)) else { return .truncated }
    }
    return nil
  }

  private static func flv(_ scanner: inout FileScanner) -> Damage? {
    let (fileHeaderBytes, tagHeaderBytes): (Int, Int) = (13, 11)
    scanner.offset = fileHeaderBytes
    // Each tag gives its length after a byte of type, and again, with its header's, at its end.
    while scanner.skip(1) {
      guard let length: Int = scanner.number(bytes: 3), scanner.skip(tagHeaderBytes - 4 + length),
        let repeated: Int = scanner.number(bytes: 4)
      else { return .truncated }
      guard repeated == length + tagHeaderBytes || repeated == length else { return .corrupt }
    }
    return nil
  }

  private static func transportStream(_ scanner: inout FileScanner) -> Damage? {
    let syncByte: Int = 0x47
    var damage: Damage = .corrupt
    // Plain packets, those with a time code in front, and those with error correction behind.
    for (packetBytes, syncOffset) in [(188, 0), (192, 4), (204, 0)] {
      scanner.offset = syncOffset
      while scanner.number(bytes: 1) == syncByte {
        scanner.offset += packetBytes - 1
        if scanner.remaining == -syncOffset { return nil }
        if scanner.remaining <= 0 { damage = .truncated }
      }
    }
    return damage
  }
}
