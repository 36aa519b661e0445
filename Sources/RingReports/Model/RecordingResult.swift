import RingMotion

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

/// A transition, held against what was expected of it.
package struct JudgedTransition: Sendable {
  package var transition: Transition
  package var status: Status
  /// A sentence for each way in which it is not as expected.
  package var mismatches: [String]
  /// The usual cause and fix. Absent when the verdict is the expected one.
  package var advice: Advice?

  package init(transition: Transition, status: Status, mismatches: [String] = [], advice: Advice? = nil) {
    self.transition = transition
    self.status = status
    self.mismatches = mismatches
    self.advice = advice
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
  package var expectedVerdicts: [Verdict] = [.scale]
  package var expectedCount: Int?
  package var transitions: [JudgedTransition] = []
  package var rests: [RestingRing] = []
  package var unlistedRestCount: Int = 0
  /// Why the file could not be read.
  package var error: String?
  /// Why the file is damaged.
  package var damage: String?
  /// Sentences about the recording as a whole: a wrong count, damage, or what was seen instead.
  package var notes: [String] = []

  /// Indices of `transitions`, failures first and otherwise in time order.
  var indicesWorstFirst: [Int] {
    Status.allCases.flatMap { status in transitions.indices.filter { transitions[$0].status == status } }
  }

  package init(label: RecordingLabel) {
    self.label = label
  }

  /// The result for a file that could not be read.
  package init(label: RecordingLabel, error: String) {
    self.label = label
    self.error = error
    status = .error
  }
}
