/// A file's name as words with a number between each two.
struct NumberedName {
  /// A decimal is ordered to this many parts of 1: microseconds, if it is a time in seconds.
  private static let decimalParts: Double = 1e6

  let text: String
  private(set) var words: [String] = [""]
  /// As they are written.
  private(set) var numbers: [String] = []

  /// - Parameter readsDecimals: Whether 0.033 is one number. 10.15.32 is always three.
  init(_ text: String, readsDecimals: Bool) {
    self.text = text
    for character in text {
      guard character.isASCII, character.isNumber else {
        words[words.count - 1].append(character)
        continue
      }
      if numbers.isEmpty || words.last != "" {
        numbers.append("")
        words.append("")
      }
      numbers[numbers.count - 1].append(character)
    }
    guard readsDecimals else { return }
    let isPoint: [Bool] = words.indices.map { words[$0] == "." && $0 > 0 && $0 < numbers.count }
    for place in numbers.indices.reversed() where isPoint[place] && !isPoint[place - 1] && !isPoint[place + 1]
    {
      let decimals: String = numbers.remove(at: place)
      numbers[place - 1] += words.remove(at: place) + decimals
    }
  }

  /// The names in sets that differ in their numbers alone.
  static func groups(among texts: [String]) -> [[NumberedName]] {
    func grouped(_ texts: [String], readsDecimals: Bool) -> [[NumberedName]] {
      Array(Dictionary(grouping: texts.map { Self($0, readsDecimals: readsDecimals) }, by: \.words).values)
    }
    return grouped(texts, readsDecimals: true).flatMap { alike in
      alike[0].numbers.indices.contains { alike.countsAfterPoint(at: $0) }
        ? grouped(alike.map(\.text), readsDecimals: false) : [alike]
    }
  }

  /// The name with `#` for the numbers at these places.
  func pattern(hiding places: [Int]) -> String {
    numbers.indices.reduce(words[0]) { $0 + (places.contains($1) ? "#" : numbers[$1]) + words[$1 + 1] }
  }

  fileprivate func ordinal(at place: Int, amongDecimals: Bool) -> Int {
    guard amongDecimals else { return Int(numbers[place]) ?? .max }
    return Double(numbers[place]).flatMap { Int(exactly: ($0 * Self.decimalParts).rounded()) } ?? .max
  }
}

extension [NumberedName] {
  /// A whole number for each name, in the order of their numbers at this place.
  func ordinals(at place: Int) -> [Int] {
    let hasDecimals: Bool = contains { $0.numbers[place].contains(".") }
    return map { $0.ordinal(at: place, amongDecimals: hasDecimals) }
  }

  /// Whether the digits after the point count frames, as in take2.017.png. The decimals of a time may go up by
  /// one as well, but they have one length and run on to all nines.
  fileprivate func countsAfterPoint(at place: Int) -> Bool {
    let parts: [[Substring]] = map { $0.numbers[place].split(separator: ".") }
    guard parts.allSatisfy({ $0.count == 2 }) else { return false }
    let rollsOver: Bool =
      Set(parts.map { $0[1].count }).count == 1 && parts.contains { $0[1].allSatisfy { $0 == "9" } }
    let takes: [[Int]] = Dictionary(grouping: parts) { $0[0] }.values.map { $0.map { Int($0[1]) ?? .max } }
    return !rollsOver && takes.areCounts
  }
}

extension [[Int]] {
  /// Whether most of the numbers follow another of their own list, as those of frames do.
  var areCounts: Bool {
    let followingCounts: [Int] = map(Set.init).map { numbers in numbers.count { numbers.contains($0 - 1) } }
    return 2 * followingCounts.reduce(0, +) > joined().count
  }
}
