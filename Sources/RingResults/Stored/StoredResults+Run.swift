import RingGeometry

/// The sentences that go into the JSON results. Wording them is the reports' business.
package protocol ResultWording {
  func summary(of transition: Transition, in recording: RecordingResult) -> String
  func summary(of glitch: Glitch, in transition: Transition, of recording: RecordingResult) -> String
  func advice(on fault: Fault, in recording: RecordingResult) -> StoredResults.Advice
  func code(for curve: Curve, in recording: RecordingResult) -> String
  func outcome(of rest: RestingElement) -> String
}

extension StoredResults {
  /// - Parameter listsRests: Whether to add the elements found at rest, as `--verbose` asks.
  package init(_ run: RunResult, listsRests: Bool, wording: some ResultWording) {
    self.init(
      ringcheckVersion: RingResults.ringcheckVersion, status: run.status,
      problems: run.problems.map { Problem(status: $0.status, title: $0.title, message: $0.message) },
      notes: run.notes, recordings: run.recordings.map { Recording($0, listsRests: listsRests, wording) })
  }
}

extension StoredResults.Recording {
  fileprivate init(_ result: RecordingResult, listsRests: Bool, _ wording: some ResultWording) {
    let expected: Expected = Expected(verdicts: result.expectedVerdicts, count: result.expectedCount)
    let rests: [StoredResults.Place] = result.rests.map { rest in
      var place: StoredResults.Place = StoredResults.Place(rest.pose)
      (place.start, place.end, place.outcome) = (
        .time(rest.start), .time(rest.end), wording.outcome(of: rest)
      )
      return place
    }
    self.init(
      path: result.label.path, name: result.label.name, testIdentifier: result.label.testIdentifier,
      device: result.label.device, status: result.status, skipReason: result.skipReason, width: result.width,
      height: result.height, scale: result.units.pixelsPerPoint.map { .share($0) },
      expected: result.error == nil ? expected : nil, error: result.error, damage: result.damage,
      notes: result.notes, transitions: result.transitions.map { .init($0, in: result, wording) },
      rests: listsRests ? rests : nil)
  }
}

extension StoredResults.Transition {
  fileprivate init(_ judged: JudgedTransition, in recording: RecordingResult, _ wording: some ResultWording) {
    let found: Transition = judged.transition
    let glitches: [StoredResults.Glitch] = found.glitches.map {
      StoredResults.Glitch(
        kind: $0.kind, time: .time($0.time), duration: .time($0.duration), frames: $0.frameCount,
        summary: wording.summary(of: $0, in: found, of: recording),
        before: $0.before.map(StoredResults.Place.init),
        after: $0.after.map(StoredResults.Place.init),
        advice: wording.advice(on: .glitch($0.kind), in: recording))
    }
    self.init(
      element: found.element, kind: found.kind == .resize ? nil : found.kind, verdict: found.verdict,
      doubt: found.doubt, status: judged.status,
      summary: wording.summary(of: found, in: recording), mismatches: judged.mismatches, notes: judged.notes,
      advice: judged.fault.map { wording.advice(on: $0, in: recording) }, start: .time(found.start),
      end: .time(found.end), delay: found.delay.map { .time($0) }, from: .init(found.from),
      to: .init(found.to),
      curve: found.curve.map { .init($0, code: wording.code(for: $0, in: recording)) },
      evidence: .init(found.evidence), glitches: glitches, tracks: found.tracks.map(StoredResults.Track.init))
  }
}

extension StoredResults.Place {
  fileprivate init(_ pose: Pose) {
    self.init(
      x: .length(pose.x), y: .length(pose.y), diameter: .length(pose.diameter), width: .length(pose.width),
      height: .length(pose.height), shape: pose.shape, cornerRadius: .length(pose.cornerRadius))
  }
}

extension StoredResults.Curve {
  fileprivate init(_ curve: Curve, code: String) {
    self.init(
      kind: curve.kind, start: .time(curve.start), duration: .time(curve.duration),
      bounce: .share(curve.bounce),
      controlPoints: curve.controlPoints.map {
        [.share($0.x1), .share($0.y1), .share($0.x2), .share($0.y2)]
      },
      fitError: .share(curve.fitError), code: code)
  }
}

extension StoredResults.Evidence {
  fileprivate init(_ evidence: Evidence) {
    self.init(
      framesInFlight: evidence.framesInFlight, framesBetweenSizes: evidence.framesBetweenSizes,
      framesWithBoth: evidence.framesWithBoth, sizeRangeSeen: .share(evidence.sizeRangeSeen),
      longestGap: .time(evidence.longestGapSeconds), margin: .init(evidence.margin, decimals: 2),
      hitchRatio: evidence.hitchMillisecondsPerSecond.map { .init($0, decimals: 1) })
  }
}

extension StoredResults.Track {
  fileprivate init(_ track: Track) {
    let samples: [StoredResults.Place] = track.samples.map { sample in
      var place: StoredResults.Place = StoredResults.Place(sample.pose)
      (place.time, place.opacity, place.shape) = (.time(sample.time), .share(sample.opacity), nil)
      if sample.pose.shape != .box { place.cornerRadius = nil }
      return place
    }
    self.init(role: track.role, travel: .length(track.travelPx), samples: samples)
  }
}
