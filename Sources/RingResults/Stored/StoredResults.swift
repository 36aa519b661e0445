import RingGeometry

/// The JSON results, as docs/reports.md defines them. Fields may be added, but never renamed or removed
/// without a new `schemaVersion`. An added field is optional, so that earlier files still decode.
package struct StoredResults: Codable, Equatable {
  /// A measurement, rounded to what can be measured. JSON cannot spell NaN or infinity, so those are null.
  package struct Number: Codable, Equatable {
    package let value: Double?

    package init(_ value: Double, decimals: Int) {
      self.value = value.isFinite ? nearest(value, decimals: decimals) : nil
    }

    package init(from decoder: any Decoder) throws {
      value = try decoder.singleValueContainer().decode(Double?.self)
    }

    package func encode(to encoder: any Encoder) throws {
      var container: any SingleValueEncodingContainer = encoder.singleValueContainer()
      try container.encode(value)
    }

    static func time(_ seconds: Double) -> Number { Number(seconds, decimals: 4) }
    static func length(_ pixels: Double) -> Number { Number(pixels, decimals: 2) }
    static func share(_ value: Double) -> Number { Number(value, decimals: 4) }
  }

  /// What to do about a fault.
  package struct Advice: Codable, Equatable {
    var cause: String?
    var fix: String
    var before: String?
    var after: String?

    package init(cause: String?, fix: String, before: String?, after: String?) {
      (self.cause, self.fix, self.before, self.after) = (cause, fix, before, after)
    }
  }

  struct Problem: Codable, Equatable {
    var status: Status
    var title: String
    var message: String
  }

  struct Recording: Codable, Equatable {
    struct Expected: Codable, Equatable {
      var verdicts: [Verdict]
      var count: Int?
    }

    var path: String
    var name: String
    var testIdentifier: String?
    var device: String?
    var status: Status
    var skipReason: String?
    var width: Int
    var height: Int
    var scale: Number?
    var expected: Expected?
    var error: String?
    var damage: String?
    var notes: [String]
    var transitions: [Transition]
    var rests: [Place]?
  }

  struct Transition: Codable, Equatable {
    var element: String?
    var kind: RingGeometry.Transition.Kind?
    var verdict: Verdict
    var doubt: Doubt?
    var status: Status
    var summary: String
    var mismatches: [String]
    var notes: [String]?
    var advice: Advice?
    var start: Number
    var end: Number
    var delay: Number?
    var from: Place
    var to: Place
    var curve: Curve?
    var evidence: Evidence
    var glitches: [Glitch]?
    var tracks: [Track]
  }

  /// A pose, and what a sample or a rest adds to it.
  struct Place: Codable, Equatable {
    var x: Number
    var y: Number
    var diameter: Number
    var width: Number?
    var height: Number?
    var shape: Shape?
    var cornerRadius: Number?
    var time: Number?
    var opacity: Number?
    var start: Number?
    var end: Number?
    var outcome: String?
  }

  struct Curve: Codable, Equatable {
    var kind: RingGeometry.Curve.Kind
    var start: Number
    var duration: Number
    var bounce: Number
    var controlPoints: [Number]?
    var fitError: Number
    var code: String
  }

  struct Evidence: Codable, Equatable {
    var framesInFlight: Int
    var framesBetweenSizes: Int
    var framesWithBoth: Int
    var sizeRangeSeen: Number
    var longestGap: Number
    var margin: Number?
    var hitchRatio: Number?
  }

  struct Glitch: Codable, Equatable {
    var kind: RingGeometry.Glitch.Kind
    var time: Number
    var duration: Number
    var frames: Int
    var summary: String
    var before: Place?
    var after: Place?
    var advice: Advice
  }

  struct Track: Codable, Equatable {
    var role: RingGeometry.Track.Role
    var travel: Number
    var samples: [Place]
  }

  var schemaVersion: Int = 1
  var ringcheckVersion: String
  var status: Status
  var problems: [Problem]
  var notes: [String]?
  var recordings: [Recording]
}
