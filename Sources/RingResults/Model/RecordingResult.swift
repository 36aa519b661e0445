import RingGeometry

/// Which recording a result is about.
package struct RecordingLabel: Sendable, Hashable {
  /// The path as it was given or found. `-` is standard input.
  package var path: String
  /// What people and rules call it.
  package var name: String
  /// From an exported result bundle's manifest.
  package var testIdentifier: String?
  package var device: String?

  package init(path: String, name: String? = nil, testIdentifier: String? = nil, device: String? = nil) {
    self.path = path
    self.name = name ?? path
    self.testIdentifier = testIdentifier
    self.device = device
  }
}

/// All that any output says about one recording.
package struct RecordingResult: Sendable {
  package var label: RecordingLabel
  package var status: Status = .inconclusive
  /// The upright picture's size in pixels. 0 when the file could not be read.
  package var width: Int = 0
  package var height: Int = 0
  package var units: Units = Units()
  /// Whose words advice and curves are given in.
  package var platform: Platform?
  /// Whether boxes were looked for as well as rings.
  package var includesBoxes: Bool = false
  /// Whether its elements were named, so that no others were looked for.
  package var namesElements: Bool = false
  /// What an elements file beside it would be called. Nil for standard input and a test's attachment.
  package var elementsFileName: String?
  /// Frames a second, if it is numbered pictures.
  package var pictureRate: Double?
  package var expectedVerdicts: [Verdict] = [.scale]
  package var expectedCount: Int?
  package var transitions: [JudgedTransition] = []
  package var rests: [RestingElement] = []
  package var unlistedRestCount: Int = 0
  /// In seconds: when the most of the screen changed, largest change first.
  package var biggestChanges: [ClosedRange<Double>] = []
  /// Whether a transition that should be there was not found.
  package var lacksTransition: Bool = false
  /// Where such transitions should have been, if that is known.
  package var missing: [MissingTransition] = []
  /// Why it was passed over, in a few words. Set exactly when the status is `skipped`.
  package var skipReason: String?
  /// Why the file could not be read.
  package var error: String?
  /// Why the file is damaged.
  package var damage: String?
  /// Sentences about the recording as a whole: a wrong count, damage, or what was seen instead.
  package var notes: [String] = []

  /// Indices of `transitions`, failures first and otherwise in time order.
  package var indicesWorstFirst: [Int] {
    Status.allCases.flatMap { status in transitions.indices.filter { transitions[$0].status == status } }
  }

  package var hasWarning: Bool { transitions.contains(where: \.isWarning) }

  /// Whether it was let through with nothing judged. One that must have no transition does guard that.
  package var guardsNothing: Bool { status == .skipped && expectedCount != 0 }

  package init(label: RecordingLabel) {
    self.label = label
  }

  /// The result for a file that could not be read.
  package init(label: RecordingLabel, error: String) {
    self.label = label
    self.error = error
    status = .error
  }

  /// The result for a file that was not read.
  package init(label: RecordingLabel, skipReason: String) {
    self.label = label
    self.skipReason = skipReason
    status = .skipped
  }
}
