import RingResults
import RingVideo

/// Pictures in one folder whose names differ in their numbers alone, such as frame-1.png and frame-2.png.
struct PictureRun {
  /// Two rests and three frames in flight. Fewer pictures in no clear order are screenshots, named by the date.
  private static let minUnorderedCount: Int = 5
  /// A date, a time and a count are fewer numbers than this. It bounds the search for the count.
  private static let maxVaryingNumbers: Int = 12

  /// Their name, with `#` for each number that varies.
  let pattern: String
  /// Their paths are bare names.
  let pictures: [NumberedPicture]
  /// Why they cannot be read as a recording.
  private(set) var obstacle: String?

  /// The runs of two pictures or more, sorted by pattern.
  static func all(among names: [String], isPicture: (String) -> Bool) -> [PictureRun] {
    NumberedName.groups(among: names.sorted()).filter { $0.count > 1 && isPicture($0[0].text) }
      .flatMap(runs(among:)).filter { $0.pictures.count > 1 }.sorted { $0.pattern < $1.pattern }
  }

  /// Of several numbers that vary, the frame's is the one that makes the fewest runs. It must count frames:
  /// otherwise the runs could be the seconds of one recording, named by the clock.
  private static func runs(among alike: [NumberedName]) -> [PictureRun] {
    let varying: [Int] = alike[0].numbers.indices.filter { place in
      alike.contains { $0.numbers[place] != alike[0].numbers[place] }
    }
    let choices: [[PictureRun]] = (varying.count > maxVaryingNumbers ? [] : varying).reversed()
      .flatMap { splits(of: alike, numberedAt: $0, varying: varying) }
    let fewestCount: Int? = choices.map(\.count).min()
    let fewest: [[PictureRun]] = choices.filter { $0.count == fewestCount }
    if let counted: [PictureRun] = fewest.first(where: countFrames) { return counted }
    if varying.count == 1 || alike.count < minUnorderedCount { return fewest.first ?? [] }
    return [
      PictureRun(
        pattern: alike[0].pattern(hiding: varying),
        pictures: alike.enumerated().map { NumberedPicture(path: $1.text, number: $0) },
        obstacle: "pictures such as \(quoted(alike[0].text)) differ in several numbers, and none counts the "
          + "frames, so their order is unknown. Number them 0, 1, 2 and so on, or move them away if they are "
          + "screenshots.")
    ]
  }

  /// The ways to make runs that go by the number at `place`. The first or last of the other numbers may tell
  /// recordings apart, as in test2-17-561ms.png. The rest go along with a count, and are not read.
  private static func splits(of alike: [NumberedName], numberedAt place: Int, varying: [Int])
    -> [[PictureRun]]
  {
    let others: [Int] = varying.filter { $0 != place }
    let numbered: [(name: NumberedName, number: Int)] = zip(alike, alike.ordinals(at: place)).map { ($0, $1) }
    func split(passingOver unread: some Sequence<Int>) -> [PictureRun] {
      let hidden: [Int] = [place] + unread
      return Dictionary(grouping: numbered) { $0.name.pattern(hiding: hidden) }.map { pattern, members in
        PictureRun(
          pattern: pattern, pictures: members.map { NumberedPicture(path: $0.name.text, number: $0.number) })
      }
    }
    let withUnread: [[PictureRun]] = others.indices.flatMap {
      [split(passingOver: others[$0...]), split(passingOver: others[...$0])]
    }
    return [split(passingOver: [])]
      + withUnread.filter { runs in runs.allSatisfy(\.hasDistinctNumbers) && countFrames(runs) }
  }

  private static func countFrames(_ runs: [PictureRun]) -> Bool {
    runs.map { $0.pictures.map(\.number) }.areCounts
  }

  private var hasDistinctNumbers: Bool { Set(pictures.map(\.number)).count == pictures.count }
}
