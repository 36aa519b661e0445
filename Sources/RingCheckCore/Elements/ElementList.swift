import RingGeometry
import RingResults

/// Named elements as one flag, rule or file gave them, before the picture's size is known.
package struct ElementList: Sendable, Equatable {
  /// What the rectangles are measured in.
  package enum Unit: Sendable, Equatable {
    case pixels
    /// Pixels too, unless a scale is set.
    case points
    /// The units in which the whole screen has this size.
    case screen(width: Double, height: Double)
  }

  /// A long page may be several screens high. More than this many is a mistake, and slow to search for.
  private static let maxPictureLengths: Double = 10
  /// Far more than a screen shows. Each is a search of its own, with its own time and memory.
  private static let maxCount: Int = 500
  /// Two aspects within this share of each other are one screen's, whose sides an encoder may have rounded.
  private static let sameAspectShare: Double = 0.02

  /// A name is empty where none was given.
  package private(set) var elements: [NamedElement] = []
  package var unit: Unit
  /// The file that it was read from, for errors to name.
  var path: String?
  var origin: NamedElement.Origin = .hand
  /// When the test acted, in seconds from the recording's first frame.
  var actionTime: Double?

  package init(_ elements: [NamedElement], unit: Unit) throws(InputError) {
    self.unit = unit
    for element in elements { try append(element) }
  }

  /// Throws for a name that is taken, for two rectangles that are the same, and for one element too many.
  package mutating func append(_ element: NamedElement) throws(InputError) {
    guard elements.count < Self.maxCount else {
      throw InputError("\(Self.maxCount) elements may be named at most. Name only those that move.")
    }
    guard element.name.isEmpty || !elements.contains(where: { $0.name == element.name }) else {
      throw InputError("two elements are called \(quoted(element.name)). Give each a name of its own.")
    }
    guard element.from != element.to else {
      throw InputError(
        "the two rectangles of \(element.name.isEmpty ? "an element" : quoted(element.name)) are the same. Measure the "
          + "second after the animation, or give one with `at` if the element comes or goes there.")
    }
    elements.append(element)
  }

  /// Throws if the test acted after the recording had ended.
  func checkActionTime(isBefore endSeconds: Double) throws(InputError) {
    guard let actionTime, actionTime > endSeconds, let path else { return }
    throw InputError(
      #"its "actionTime" of \#(trimmed(actionTime, 3)) s lies outside the recording, which ends at "#
        + "\(seconds(endSeconds)). Give it in seconds from the recording's first frame."
    ).within(path)
  }

  /// Throws for a screen on its side, and for a rectangle that is wholly off the picture or far larger than it.
  fileprivate func inPixels(width: Int, height: Int, pixelsPerPoint: Double?) throws(InputError)
    -> [NamedElement]
  {
    try checkOrientation(width: width, height: height)
    let factor: Double =
      switch unit {
      case .pixels: 1
      case .points: pixelsPerPoint ?? 1
      // Playwright fits the screen into the top left corner of its video, and pads the rest.
      case .screen(let across, let down): min(Double(width) / across, Double(height) / down)
      }
    return try elements.map { (element) throws(InputError) in
      var scaled: NamedElement = element
      (scaled.from, scaled.to) = (element.from.zoomed(by: factor), element.to?.zoomed(by: factor))
      for rest in [scaled.from, scaled.to].compactMap({ $0 }) {
        let isHuge: Bool = rest.size.max() > Self.maxPictureLengths * Double(max(width, height))
        guard isHuge || !rest.isVisible(inWidth: width, height: height) else { continue }
        let owner: String = element.name.isEmpty ? "an element" : "the element \(quoted(element.name))"
        let error = InputError(
          "\(owner) has the rectangle \(Units().rectangle(rest)), which "
            + "\(isHuge ? "is far larger than" : "lies outside") the \(width)x\(height) picture. \(unitAdvice)"
        )
        throw path.map(error.within) ?? error
      }
      return scaled.classified()
    }
  }

  private func checkOrientation(width: Int, height: Int) throws(InputError) {
    guard case .screen(let across, let down) = unit, let path else { return }
    func fits(_ aspect: Double) -> Bool {
      abs(aspect * Double(height) / Double(width) - 1) <= Self.sameAspectShare
    }
    guard fits(down / across), !fits(across / down) else { return }
    throw InputError(
      #"its "screen" of \#(trimmed(across, 1))x\#(trimmed(down, 1)) fits the \#(width)x\#(height) picture only "#
        + "on its side, as when a Simulator records a landscape app in portrait. Rotate the recording upright, "
        + "with `ffmpeg -i IN -vf transpose=clock OUT` or `transpose=cclock`."
    ).within(path)
  }

  private var unitAdvice: String {
    switch unit {
    case .pixels where path != nil: #"Give its top left corner and size in pixels, or add the "screen"."#
    case .pixels: "Give its top left corner and size in pixels."
    case .points: #"Give its top left corner and size in points, and check the "scale"."#
    case .screen: #"Measure it while it is on screen, in the units of "screen"."#
    }
  }
}

extension [ElementList] {
  /// The elements of all the lists in pixels, each once and with a name of its own.
  func inPixels(width: Int, height: Int, pixelsPerPoint: Double?) throws(InputError) -> [NamedElement] {
    var seen = Set<NamedElement>()
    var all: [NamedElement] = []
    for list in self {
      all += try list.inPixels(width: width, height: height, pixelsPerPoint: pixelsPerPoint)
        .filter { seen.insert($0).inserted }
        .map { given in
          var element: NamedElement = given
          // A test acts once for all that is named in its recording.
          (element.origin, element.actionTime) = (
            list.origin, list.actionTime ?? compactMap(\.actionTime).first
          )
          return element
        }
    }
    var names = UniqueNames()
    for index in all.indices {
      all[index].name = names.claim(all[index].name.isEmpty ? "element \(index + 1)" : all[index].name)
    }
    return all
  }
}
