import RingResults

/// Which entry of a baseline belongs to which recording of a run, and which entries are left over.
struct BaselineMatch {
  typealias Place = BaselineFolder.Place

  /// One recording of the run.
  struct Slot {
    /// What an update saves it under.
    var key: Baseline.Key
    /// The folder that an update saves with it.
    var folder: Place?
    var entry: Baseline.Recording?
    /// Whether it is a failed attempt of a test that was tried again.
    var isSuperseded: Bool = false
    /// Where it is. Nil for a test's export and for standard input, which do not go by that.
    fileprivate var attempt: DetoxAttempt?
  }

  /// One for each check, in order.
  private(set) var slots: [Slot] = []
  /// Entries whose recording should be in a folder of this run, but is not.
  private(set) var goneNames: [String] = []
  /// The other entries that no recording claimed.
  private(set) var uncheckedNames: [String] = []
  /// Sentences on folders that were taken to have moved.
  private(set) var notes: [String] = []

  private let baseline: Baseline
  private let home: BaselineFolder
  private let checks: [Check]
  /// The folders that were given.
  private let inputs: Set<Place>
  private var moves: [FolderMove] = []

  init(_ checks: [Check], in baseline: Baseline, home: BaselineFolder, isUpdating: Bool) {
    (self.checks, self.baseline, self.home) = (checks, baseline, home)
    inputs = Set(Set(checks.compactMap(\.inputFolder)).map(home.place(of:)))
    findOwnEntries()
    // An update never takes another folder's entries, since it would overwrite them.
    if !isUpdating { followMovedFolders() }
    let version1Prefixes: Set<String> = findVersion1Entries()
    sortLeftovers(version1Prefixes: version1Prefixes)
  }

  private mutating func findOwnEntries() {
    let entries: [Baseline.Key: Baseline.Recording] = Dictionary(baseline.recordings.map { ($0.key, $0) }) {
      $1
    }
    let knownFolders = Set(
      baseline.recordings.filter { $0.kind == nil }.compactMap(\.folder).map(home.place(named:)))
    let places: [Place] = checks.map { home.place(of: $0.label.path) }
    let attempts: [DetoxAttempt] = places.map(DetoxAttempt.init)
    let lastNumbers: [Place: Int] = Dictionary(
      attempts.map { ($0.usualPlace, $0.number) }, uniquingKeysWith: max)
    var names = UniqueNames()
    for (index, check) in checks.enumerated() {
      var slot = Slot(key: Baseline.Key(name: check.label.name, kind: .standardInput))
      if let test: String = check.testName {
        slot.key = Baseline.Key(name: names.claim(test), kind: .test)
        slot.folder = places[index].dropLast()
      } else if check.label.path != "-" {
        let attempt: DetoxAttempt = attempts[index]
        let usual = Baseline.Key(name: home.name(of: attempt.usualPlace))
        let literal = Baseline.Key(name: home.name(of: places[index]))
        slot.attempt = attempt
        slot.isSuperseded = attempt.hasFailed && attempt.number < lastNumbers[attempt.usualPlace, default: 0]
        // Two tests may really be called "step" and "step (2)", and then each needs an entry.
        slot.key = entries[literal] != nil || names.isTaken(usual.name) ? literal : usual
        if !slot.isSuperseded { slot.key.name = names.claim(slot.key.name) }
        slot.entry = entries[usual]
        slot.folder = knownFolders.union(inputs).filter { places[index].starts(with: $0) }
          .min { $0.count < $1.count }
      }
      slot.entry = entries[slot.key] ?? slot.entry
      slots.append(slot)
    }
  }

  private mutating func followMovedFolders() {
    let pathEntries: [Baseline.Recording] = baseline.recordings.filter { $0.kind == nil }
    moves = FolderMove.all(
      of: pathEntries.map { (home.place(named: $0.name), $0.folder.map(home.place(named:))) },
      to: slots.filter { $0.entry == nil }.compactMap(\.attempt?.usualPlace), inputs: inputs)
    guard !moves.isEmpty else { return }
    let entries: [Place: Baseline.Recording] = Dictionary(pathEntries.map { (currentPlace(of: $0), $0) }) {
      $1
    }
    for index in slots.indices where slots[index].entry == nil {
      slots[index].entry = slots[index].attempt.flatMap { entries[$0.usualPlace] }
    }
    notes = moves.map {
      "The baseline's folder \(quoted(home.name(of: $0.from))) has none of its recordings, so "
        + "\(quoted(home.name(of: $0.to))) stands in for it."
    }
  }

  /// Version 1 named a recording by its path from whatever folder was given. So each such entry goes to the
  /// recording whose path ends with it, the longest name and then the shallowest recording first.
  ///
  /// - Returns: What the names start with in the folders of this run.
  private mutating func findVersion1Entries() -> Set<String> {
    var unclaimed: [String: Baseline.Recording] = Dictionary(
      baseline.recordings.filter { $0.kind == .version1 }.map { ($0.name, $0) }
    ) { $1 }
    guard !unclaimed.isEmpty else { return [] }
    let claims: [(index: Int, name: String, length: Int, depth: Int)] = slots.indices
      .filter { slots[$0].entry == nil && !slots[$0].isSuperseded }.flatMap { index in
        let depth: Int = BaselineFolder.absolute(checks[index].label.path).count
        return version1Names(ofCheckAt: index).filter { unclaimed[$0] != nil }
          .map { (index, $0, BaselineFolder.names(in: $0).count, depth) }
      }
    var prefixes = Set<String>()
    for (index, name, length, _) in claims.sorted(by: { ($1.length, $0.depth) < ($0.length, $1.depth) })
    where slots[index].entry == nil {
      guard let entry: Baseline.Recording = unclaimed.removeValue(forKey: name) else { continue }
      slots[index].entry = entry
      let ownName: String = checks[index].label.name
      if checks[index].inputFolder != nil {
        prefixes.insert(name.hasSuffix(ownName) ? String(name.dropLast(ownName.count)) : "")
      } else if slots[index].folder == nil {
        slots[index].folder = slots[index].attempt?.usualPlace.dropLast(length)
      }
    }
    return prefixes.isEmpty && !inputs.isEmpty ? [""] : prefixes
  }

  /// What version 1 may have called a recording. Within a folder, that is never less than its path in it.
  private func version1Names(ofCheckAt index: Int) -> [String] {
    let check: Check = checks[index]
    guard slots[index].attempt != nil else { return [slots[index].key.name, check.label.path] }
    let spelled: Place = BaselineFolder.absolute(check.label.path)
    let minLength: Int = check.inputFolder.map { spelled.count - BaselineFolder.absolute($0).count } ?? 1
    let tails: [String] = [spelled, DetoxAttempt(spelled).usualPlace].flatMap { place in
      place.indices.filter { place.count - $0 >= minLength }.map { place[$0...].joined(separator: "/") }
    }
    return [check.label.name, check.label.path] + tails.flatMap { [$0, "./" + $0, "/" + $0] }
  }

  private mutating func sortLeftovers(version1Prefixes: Set<String>) {
    let claimed = Set(slots.compactMap(\.entry?.key))
    // Tests keep their entries in an export of any name. If theirs is not here, this one stands for it.
    let movedExports: Set<String> = Set(
      zip(checks, slots).filter { $0.inputFolder != nil && $1.entry?.kind == .test }.compactMap(
        \.1.entry?.folder)
    ).filter { !BaselineFolder.exists(home.place(named: $0) + [Manifest.fileName]) }
    func isCovered(_ place: Place) -> Bool { inputs.contains(where: place.starts) }
    // An entry that was saved from a Detox retry is not missed while its test still records.
    let recorded = Set(slots.compactMap(\.attempt?.usualPlace))
    for entry in baseline.recordings where !claimed.contains(entry.key) {
      let isGone: Bool =
        switch entry.kind {
        case nil:
          isCovered(currentPlace(of: entry))
            && !recorded.contains(DetoxAttempt(currentPlace(of: entry)).usualPlace)
        case .test:
          entry.folder.map { movedExports.contains($0) || isCovered(home.place(named: $0)) } ?? false
        case .standardInput: false
        case .version1: version1Prefixes.contains(where: entry.name.hasPrefix)
        }
      if isGone { goneNames.append(entry.name) } else { uncheckedNames.append(entry.name) }
    }
  }

  private func currentPlace(of entry: Baseline.Recording) -> Place {
    let place: Place = home.place(named: entry.name)
    return moves.first { place.starts(with: $0.from) }.map { $0.to + place.dropFirst($0.from.count) } ?? place
  }
}
