import RingGeometry
import RingResults

/// What a baseline has to say about one recording.
struct BaselineEntry: Sendable {
  /// Nil if it does not know the recording.
  var recording: Baseline.Recording?
  let tolerance: Tolerance
  /// In a run that updates the baseline: the entry to fill in, with just its name and folder.
  var blank: Baseline.Recording?

  func comparison(of found: [Transition], in analysis: Analysis) -> BaselineComparison {
    comparison(of: found, size: (analysis.width, analysis.height))
  }

  func comparison(of found: [Transition], size: (width: Int, height: Int)) -> BaselineComparison {
    BaselineComparison(
      found, size: size, against: recording?.transitions ?? [],
      approvedSize: (recording?.width ?? size.width, recording?.height ?? size.height), tolerance: tolerance)
  }

  /// The elements that were named when it was approved, at the rests that were measured then.
  var namedElements: ElementList? {
    guard let recording, let width: Int = recording.width, let height: Int = recording.height else {
      return nil
    }
    var names = Set<String>()
    let flown: [NamedElement] = recording.transitions.compactMap { approved in
      guard let name: String = approved.element, approved.doubt != .cutOff, names.insert(name).inserted else {
        return nil
      }
      return approved.namedElement(name)
    }
    let absent: [NamedElement] = (recording.absent ?? []).filter { names.insert($0.element).inserted }
      .compactMap(\.named)
    return try? ElementList(
      (flown + absent).filter { $0.from != $0.to },
      unit: .screen(width: Double(width), height: Double(height)))
  }

  /// The names that it lists as absent, and that this run does not look for.
  func absentNames(unsoughtIn analysis: Analysis) -> [String] {
    (recording?.absent ?? []).map(\.element).filter { name in
      !analysis.elements.contains { $0.element.name == name }
    }
  }

  /// A sentence if the run's settings are not those that it was approved with. Version 1 did not keep them.
  func noteOnSettings(_ settings: Settings) -> String? {
    guard let recording, recording.kind != .version1, recording.settings != RememberedSettings(settings)
    else {
      return nil
    }
    return "It was approved with \(recording.settings.wording), and this run has "
      + "\(RememberedSettings(settings).wording)."
  }

  /// Whether the run looks at another stretch of time than was approved, so that a miss proves nothing.
  func hasOtherWindow(than settings: Settings) -> Bool {
    let (was, now): (Settings?, Settings?) = (
      recording?.settings?.settings, RememberedSettings(settings)?.settings
    )
    return recording?.kind != .version1
      && (was?.fromSeconds, was?.toSeconds) != (now?.fromSeconds, now?.toSeconds)
  }
}
