import RingGeometry
import RingImaging
import RingResults
import RingSearch
import RingVideo

/// What was found in a recording, before any expectation is applied.
struct Analysis: Sendable {
  var findings: Findings
  /// In pixels. If the size changes mid-stream, it is the one that the first transition was measured in.
  var width: Int
  var height: Int
  /// Frames inside the time window.
  var frameCount: Int
  var durationSeconds: Double?
  var damage: String?
  /// What became of each named element. Empty if none was named.
  var elements: [ElementFindings] = []

  /// The named elements that have no transition.
  var absent: [ElementFindings] { elements.filter(\.transitions.isEmpty) }
}

extension Analysis {
  /// Judges the named elements and nothing else, or with none named looks for transitions all over the screen.
  /// A baseline's approved rests are judged in the same reading.
  init(
    of footage: RecordingFootage, naming lists: [ElementList], settings: Settings, baseline: BaselineEntry?,
    threadCount: Int
  ) throws {
    let first = Findings.FrameSize(since: 0, width: footage.facts.width, height: footage.facts.height)
    var named: [NamedElement] = try lists.inPixels(
      width: first.width, height: first.height, pixelsPerPoint: settings.pixelsPerPoint)
    let flights: [ApprovedTransition] =
      baseline?.comparison(of: [], size: (first.width, first.height)).lost ?? []
    for index in named.indices {
      named[index].approvedRests = flights.filter { $0.isCertain && $0.element == named[index].name }
        .flatMap(\.rests)
    }
    let approved: ApprovedRests? = baseline.map { ApprovedRests(in: $0, named: named, size: first) }
    let region: PixelRect? = named.isEmpty ? settings.region : nil
    var findings: Findings = try findTransitions(
      of: (named.isEmpty ? [.shapes((settings.shapes ?? .all).shapes)] : [])
        + (named + (approved?.elements ?? [])).map(Subject.element),
      in: footage, region: region, threadCount: threadCount)
    let (facts, sizes): (RecordingFacts, [Findings.FrameSize]) = (footage.facts, findings.frameSizes)
    if let region, sizes.isEmpty, facts.frameCount > 0 {
      throw InputError(
        "the region \(region.x),\(region.y),\(region.width),\(region.height) lies outside the "
          + "\(facts.width)x\(facts.height) picture. Give x,y,w,h in pixels from the top left corner.")
    }
    // A damaged file may have been longer.
    if let end: Double = facts.durationSeconds, facts.damage == nil {
      for list in lists { try list.checkActionTime(isBefore: end) }
    }
    let elements: [ElementFindings] = Array(findings.elements.prefix(named.count))
    findings.transitions += elements.flatMap(\.transitions).sorted { $0.start < $1.start }
    let shownSeconds: Double = findings.transitions.first?.end ?? settings.fromSeconds ?? 0
    let size: Findings.FrameSize = sizes.last { $0.since <= shownSeconds } ?? sizes.first ?? first
    self.init(
      findings: findings, width: size.width, height: size.height, frameCount: facts.frameCount,
      durationSeconds: facts.durationSeconds, damage: facts.damage, elements: elements)
    if let approved {
      self.findings.transitions = approved.transitions(
        of: self, adding: Array(findings.elements.dropFirst(named.count)))
    }
  }
}
