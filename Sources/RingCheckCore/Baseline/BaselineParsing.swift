import Foundation
import RingGeometry
import RingResults

extension Baseline {
  private static let versionKey: String = "baselineVersion"

  /// - Parameter mayBeNew: Whether a file that is missing or empty stands for a baseline with no entries.
  package init(contentsOfFile path: String, mayBeNew: Bool = false) throws(InputError) {
    let info: FileInfo? = FileInfo(path: path)
    if info == nil || info?.kind == .file && info?.byteCount == 0 {
      guard mayBeNew else {
        throw InputError(
          "\(path): there is no baseline here yet. To make it, run ringcheck on the recordings with "
            + "--baseline and --update-baseline, then commit the file.")
      }
      self.init()
      return
    }
    do {
      try self.init(parsing: readSmallFile(atPath: path))
    } catch {
      throw error.within(path)
    }
  }

  /// Anything that an update would not write back is an error: a comment, or an unknown or repeated key.
  init(parsing text: Data) throws(InputError) {
    self.init()
    guard let root = ConfigObject(try JSONParser.parse(text, allowsComments: false)),
      let version: Int = try root.value(Self.versionKey, expected: "a whole number", \.integer)
    else {
      throw InputError(#"it is not a baseline, as it has no "\#(Self.versionKey)". Name another file."#)
    }
    guard (1...Self.currentVersion).contains(version) else {
      throw InputError(
        "this ringcheck reads a baseline of up to version \(Self.currentVersion), not \(version). "
          + "Update ringcheck.")
    }
    try root.allowOnly([Self.versionKey, "recordings", "tolerance"])
    tolerance =
      try root.value("tolerance", expected: "an object") { try ConfigObject($0)?.tolerance() } ?? tolerance
    recordings = try root.required("recordings", expected: "a list of objects") {
      try $0.all(ConfigObject.init)?.map { try $0.recording(version: version) }
    }
    var keys = Set<Key>()
    for recording in recordings where !keys.insert(recording.key).inserted {
      throw InputError("\(quoted(recording.name)) has two entries. Keep one.")
    }
  }
}

extension ConfigObject {
  /// Far past any picture or recording. It keeps later arithmetic finite.
  private static let maxMagnitude: Double = 1_000_000

  fileprivate func tolerance() throws(InputError) -> Tolerance {
    let keys: KeyValuePairs<String, WritableKeyPath<Tolerance, Double>> = [
      "bounce": \.bounce, "duration": \.duration, "opacity": \.opacity, "path": \.path, "place": \.place,
      "progress": \.progress,
      "size": \.size,
    ]
    try allowOnly(keys.map(\.key) + ["delay"])
    var tolerance = Tolerance()
    tolerance.delay =
      try value("delay", expected: "a number of seconds, 0 or more") { $0.number(in: 0...Self.maxMagnitude) }
      ?? tolerance.delay
    for (key, path) in keys {
      let share: Double? = try value(key, expected: "a share from 0 to 1, such as 0.15 for 15%") {
        $0.number(in: 0...1)
      }
      if let share { tolerance[keyPath: path] = share }
    }
    return tolerance
  }

  fileprivate func recording(version: Int) throws(InputError) -> Baseline.Recording {
    let isVersion1: Bool = version == 1
    try allowOnly(
      ["name", "width", "height", "transitions"]
        + (isVersion1 ? [] : ["kind", "folder", "settings", "unapproved", "absent"]))
    var recording = Baseline.Recording(name: try required("name", expected: "text in quotes", \.string))
    recording.kind = try word("kind")
    recording.folder = try value("folder", expected: "a path in quotes", \.string)
    recording.unapproved = try word("unapproved")
    recording.transitions = try required("transitions", expected: "a list of objects") {
      try $0.all(ConfigObject.init)?.map { try $0.transition(isVersion1: isVersion1) }
    }
    let absent: [Baseline.AbsentElement]? = try value("absent", expected: "a list of objects") {
      try $0.all(ConfigObject.init)?.map { try $0.absentElement() }
    }
    recording.absent = absent == [] ? nil : absent
    for (key, path) in [("width", \Baseline.Recording.width), ("height", \.height)]
    where !recording.transitions.isEmpty || recording.absent != nil || has(key) {
      recording[keyPath: path] = try required(key, expected: "a whole number of pixels") {
        $0.number(in: 1...Self.maxMagnitude).flatMap { Int(exactly: $0) }
      }
    }
    var settings: Settings =
      try value("settings", expected: "an object") { node in
        try ConfigObject(node).map {
          try $0.allowOnly(RememberedSettings.Key.allCases.map(\.rawValue))
          return try Config.settings(in: $0)
        }
      } ?? Settings()
    if isVersion1 {
      recording.kind = .version1
      // Version 1 kept no settings, but only this one finds a box.
      let hasBox: Bool = recording.transitions.contains {
        [$0.from.pose.shape, $0.to.pose.shape].contains(.box)
      }
      settings.shapes = hasBox ? .all : nil
    }
    // Before version 3, only rings were sought by default. A named element has no use for the setting.
    if version < 3, settings.shapes == nil, !recording.transitions.contains(where: { $0.element != nil }) {
      settings.shapes = .rings
    }
    recording.settings = RememberedSettings(settings)
    return recording
  }

  private func absentElement() throws(InputError) -> Baseline.AbsentElement {
    try allowOnly(has("at") ? ["element", "at"] : ["element", "from", "to"])
    let name: String = try required("element", expected: "a name in quotes", \.string)
    let first: ApprovedTransition.Rest = try required(has("at") ? "at" : "from", expected: "an object") {
      try ConfigObject($0)?.rest()
    }
    guard !has("at") else { return Baseline.AbsentElement(element: name, at: first) }
    return Baseline.AbsentElement(
      element: name, from: first, to: try value("to", expected: "an object") { try ConfigObject($0)?.rest() })
  }

  private func transition(isVersion1: Bool) throws(InputError) -> ApprovedTransition {
    try allowOnly(
      ["verdict", "from", "to", "duration", "slack", "glitches"]
        + (isVersion1
          ? ["progress"]
          : [
            "element", "kind", "doubt", "delay", "missed", "gap", "blinkTime", "samples", "exact", "curve",
            "opacity",
          ]))
    let timeForm: String = "a number of seconds, 0 or more"
    func time(_ node: JSONNode) -> Double? { node.number(in: 0...Self.maxMagnitude) }
    func rest(_ key: String) throws(InputError) -> ApprovedTransition.Rest {
      try required(key, expected: "an object") { try ConfigObject($0)?.rest() }
    }
    var transition = ApprovedTransition(
      verdict: try required("verdict", expected: "a verdict") { try $0.choice("verdict") },
      from: try rest("from"), to: try rest("to"), duration: try required("duration", expected: timeForm, time)
    )
    transition.element = try value("element", expected: "a name in quotes", \.string)
    transition.kind = try word("kind").flatMap { (kind: Transition.Kind) in kind == .resize ? nil : kind }
    transition.delay = try value("delay", expected: timeForm, time)
    transition.doubt = try word("doubt")
    transition.slack = try value("slack", expected: timeForm, time)
    transition.missed = try value("missed", expected: timeForm, time)
    transition.gap = try value("gap", expected: timeForm, time)
    transition.blinkTime = try value("blinkTime", expected: timeForm, time)
    transition.exact = try value("exact", expected: "true or false", \.bool)
    transition.opacity = try value("opacity", expected: "a share from 0 to 1") { $0.number(in: 0...1) }
    transition.curve = try value("curve", expected: "an object") { try ConfigObject($0)?.timing() }
    transition.glitches = try value("glitches", expected: "a list of glitches") {
      try $0.all(\.string)?.map { try SettingValue.choice($0, "glitch") }
    }
    transition.samples = try value(
      "samples", expected: "an object with lists of one length, in order of time"
    ) {
      try ConfigObject($0)?.samples()
    }
    // Version 1 kept the progress at even steps of the duration.
    if let progress: [Double] = try numbers("progress"), progress.count > 1 {
      let stepMilliseconds: Double = transition.duration * 1000 / Double(progress.count - 1)
      transition.samples = FlightSamples(
        time: progress.indices.map { (Double($0) * stepMilliseconds).rounded() / 1000 }, progress: progress)
    }
    return transition
  }

  private func timing() throws(InputError) -> ApprovedTransition.Timing {
    try allowOnly(["kind", "duration"])
    return ApprovedTransition.Timing(
      kind: try required("kind", expected: "a kind of curve") { try $0.choice("curve") },
      duration: try required("duration", expected: "a number of seconds, 0 or more") {
        $0.number(in: 0...Self.maxMagnitude)
      })
  }

  private func rest() throws(InputError) -> ApprovedTransition.Rest {
    try allowOnly(["shape", "x", "y", "width", "height"])
    func pixels(_ key: String, min: Double) throws(InputError) -> Double {
      try required(key, expected: "a number of pixels") { $0.number(in: min...Self.maxMagnitude) }
    }
    var pose = Pose(
      x: try pixels("x", min: -Self.maxMagnitude), y: try pixels("y", min: -Self.maxMagnitude),
      width: try pixels("width", min: 1), height: try pixels("height", min: 1), cornerRadius: 0)
    pose.shape = try required("shape", expected: #""ring", "box" or "other""#) {
      $0.string.flatMap(Shape.init)
    }
    return ApprovedTransition.Rest(pose)
  }

  /// Nil if the lists do not go together.
  private func samples() throws(InputError) -> FlightSamples? {
    try allowOnly(["time", "progress", "x", "y", "opacity"])
    let (x, y, opacity): ([Double]?, [Double]?, [Double]?) = (
      try numbers("x"), try numbers("y"), try numbers("opacity")
    )
    guard let time: [Double] = try numbers("time"), let progress: [Double] = try numbers("progress"),
      !time.isEmpty, time == time.sorted(),
      [progress, x ?? time, y ?? time, opacity ?? time].allSatisfy({ $0.count == time.count })
    else { return nil }
    return FlightSamples(time: time, progress: progress, x: x, y: y, opacity: opacity)
  }

  private func numbers(_ key: String) throws(InputError) -> [Double]? {
    try value(key, expected: "a list of numbers") {
      $0.all { $0.number(in: -Self.maxMagnitude...Self.maxMagnitude) }
    }
  }

  private func word<Value: RawRepresentable<String> & CaseIterable>(_ key: String) throws(InputError)
    -> Value?
  {
    try value(key, expected: "a word in quotes") { try $0.choice("value") }
  }
}

extension JSONNode {
  fileprivate func number(in range: ClosedRange<Double>) -> Double? {
    number.flatMap { range.contains($0) ? $0 : nil }
  }

  fileprivate func choice<Value: RawRepresentable<String> & CaseIterable>(_ noun: String) throws -> Value? {
    try string.map { try SettingValue.choice($0, noun) }
  }
}
