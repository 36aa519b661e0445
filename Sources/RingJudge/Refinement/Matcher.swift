import RingGeometry
import RingImaging

/// A match, and the cue that found it.
struct CueMatch {
  var cue: Cue
  var match: Match
  /// Whether it was sought on the straight way alone, as a free fit slips there.
  var isPinned: Bool = false
}

/// Finds a cue's pose near a guess. Every cue gives its poses in terms of the same two rests.
struct Matcher {
  /// Where a cue puts the two rests, and the least contrast that it has there.
  private struct Calibration {
    var route: Route
    var contrast: Double = 1
  }

  let bank: TemplateBank
  private let resemblance: Resemblance
  private let calibrations = Memo<Cue, Calibration>()

  var route: Route { bank.route }

  init(bank: TemplateBank) {
    self.bank = bank
    resemblance = Resemblance(bank: bank)
  }

  /// Nil if the cue finds no more than chance would.
  ///
  /// - Parameter isClose: Whether the guess comes from a neighbouring frame, and so may need no rough step.
  func match(_ cue: Cue, near guess: Pose, in picture: Pyramid, isClose: Bool = false) -> CueMatch? {
    let own: Pose = route.translating(guess, to: calibration(of: cue).route)
    if isClose {
      let (fit, template): (Fit, Template) = fit(
        cue, near: own, in: picture, cellCount: AlignmentLimits.fineCells)
      if fit.score >= AlignmentLimits.sureScore {
        return match(cue, fit: fit, template: template, in: picture)
      }
    }
    return match(cue, nearOwn: own, in: picture)
  }

  /// The same from a pose at which the cue's own template was found.
  func match(_ cue: Cue, nearOwn guess: Pose, in picture: Pyramid) -> CueMatch? {
    let rough: Fit = fit(cue, near: guess, in: picture, cellCount: AlignmentLimits.roughCells).fit
    guard rough.score >= AlignmentLimits.minScore else { return nil }
    let (fit, template): (Fit, Template) = fit(
      cue, near: rough.pose, in: picture, cellCount: AlignmentLimits.fineCells)
    return fit.score >= AlignmentLimits.minScore ? match(cue, fit: fit, template: template, in: picture) : nil
  }

  func score(of cue: Cue, at pose: Pose, in picture: Pyramid, cellCount: Double) -> Double {
    let own: Pose = route.translating(pose, to: calibration(of: cue).route)
    return bank.template(cue, for: own, cellCount: cellCount).score(at: own, in: picture)
  }

  /// What the cue finds at this very pose.
  func match(_ cue: Cue, at pose: Pose, in picture: Pyramid) -> CueMatch? {
    let own: Pose = route.translating(pose, to: calibration(of: cue).route)
    let template: Template = bank.template(cue, for: own, cellCount: AlignmentLimits.fineCells)
    let fit: Fit = template.fitted(near: own, in: picture, maxSteps: 0)
    return match(cue, fit: fit, template: template, in: picture).map {
      CueMatch(cue: cue, match: $0.match, isPinned: true)
    }
  }

  /// The match with its pose measured on the finest grid, if the template holds there too.
  func polished(_ found: CueMatch, in picture: Pyramid) -> Match {
    guard !found.isPinned, found.match.pose.diameter > AlignmentLimits.fineCells, found.match.score < 1 else {
      return found.match
    }
    let own: Route = calibration(of: found.cue).route
    let fit: Fit = fit(
      found.cue, near: route.translating(found.match.pose, to: own), in: picture,
      cellCount: AlignmentLimits.polishCells
    ).fit
    var match: Match = found.match
    if fit.score >= AlignmentLimits.minCalibrationScore { match.pose = pose(of: fit, on: own) }
    return match
  }

  /// No template measures corners, so they go evenly from rest to rest.
  private func pose(of fit: Fit, on own: Route) -> Pose {
    var pose: Pose = own.translating(fit.pose, to: route)
    // Nothing places a side that is off the screen. So a pose that dwarfs both rests is only as large as was seen.
    if any(pose.size .> pointwiseMax(route.from.size, route.to.size) * AlignmentLimits.maxOvershootRatio) {
      pose = pose.clipped(to: bank.before.screen.union(route.from).union(route.to))
    }
    pose.cornerRadius =
      route.pose(at: route.sizeProgress(of: pose).clampedToUnit).roundness * pose.size.min() / 2
    return pose
  }

  private func fit(_ cue: Cue, near guess: Pose, in picture: Pyramid, cellCount: Double) -> (
    fit: Fit, template: Template
  ) {
    let template: Template = bank.template(cue, for: guess, cellCount: cellCount)
    return (template.fitted(near: guess, in: picture), template)
  }

  private func match(_ cue: Cue, fit: Fit, template: Template, in picture: Pyramid) -> CueMatch? {
    let calibration: Calibration = calibration(of: cue)
    let opacity: Double = min(fit.contrast() / calibration.contrast, 1)
    guard opacity >= AlignmentLimits.minOpacity else { return nil }
    let known: Double = max(
      template.score(at: fit.pose, in: bank.before), template.score(at: fit.pose, in: bank.after))
    let pose: Pose = self.pose(of: fit, on: calibration.route)
    let (strangeness, placeholder): (Double, Double) = resemblance.differences(at: pose, in: picture)
    // A placeholder's outline has a contrast of its own, which says nothing of its opacity.
    let isPlaceholder: Bool = cue.isOutline && placeholder > AlignmentLimits.sureScore
    return CueMatch(
      cue: cue,
      match: Match(
        pose: pose, score: fit.score, novelty: max(fit.score - known, 0),
        opacity: isPlaceholder ? 1 : opacity, strangeness: strangeness))
  }

  private func calibration(of cue: Cue) -> Calibration { calibrations.value(for: cue) { calibrate(cue) } }

  /// The two rectangles may be padded or misplaced in different ways. So one rest's picture, carried to the other
  /// rest, need not land on that one's rectangle.
  private func calibrate(_ cue: Cue) -> Calibration {
    let fits: [Fit?] = End.allCases.map { end in
      guard cue != .stretched(end) else { return nil }
      let rest: Pose = bank.rest(end)
      var found = Fit(pose: rest, score: 0, contrast: { 1 })
      for cellCount in [AlignmentLimits.roughCells, AlignmentLimits.fineCells] {
        found = fit(cue, near: found.pose, in: bank.picture(end), cellCount: cellCount).fit
      }
      guard found.score >= AlignmentLimits.minCalibrationScore, found.pose.isOutline(in: rest) else {
        return nil
      }
      let polished: Fit = fit(
        cue, near: found.pose, in: bank.picture(end), cellCount: AlignmentLimits.polishCells
      ).fit
      if polished.score >= AlignmentLimits.minCalibrationScore { found.pose = polished.pose }
      return found
    }
    let rests: [Pose] = zip(fits, End.allCases).map { fit, end in
      // A picture places its own sides, even unseen ones. An outline cannot.
      guard let pose: Pose = fit?.pose else { return bank.rest(end) }
      return cue.isOutline ? pose.keepingScreenSides(of: bank.rest(end), screenPx: bank.before.sizePx) : pose
    }
    var calibration = Calibration(
      route: Route(from: rests[0], to: rests[1]))
    // What keeps its size inside a growing element says nothing of where that element's sides are.
    if !calibration.route.keepsChange(of: route) { calibration.route = route }
    if cue.isOutline {
      calibration.contrast = fits.compactMap { $0?.contrast() }.filter { $0 > 0 }.min() ?? 1
    }
    return calibration
  }
}

extension Pose {
  /// Whether this may be the outline of what `rect` was meant to hold: all four sides lie about equally far inside.
  func isOutline(in rect: Pose) -> Bool {
    let insetsPx: SIMD4<Double> = (sides - rect.sides) * SIMD4(1, 1, -1, -1)
    let slackPx: SIMD4<Double> = 1 + AlignmentLimits.maxOffsetShare * SIMD4(lowHalf: size, highHalf: size)
    let paddingPx: Double = max((insetsPx.sum() - insetsPx.max() - insetsPx.min()) / 2, 0)
    return paddingPx <= AlignmentLimits.maxPaddingShare * rect.size.min()
      && all(insetsPx .<= paddingPx + slackPx)
      && all(insetsPx .>= paddingPx - slackPx)
  }

  /// The same, but with the sides of `other` wherever those lie at or past the edge of the screen.
  func keepingScreenSides(of other: Pose, screenPx: SIMD2<Double>) -> Pose {
    let beyondPx: SIMD4<Double> =
      (other.sides - SIMD4(lowHalf: .zero, highHalf: screenPx)) * SIMD4(-1, -1, 1, 1)
    let isHidden: SIMDMask<SIMD4<Int64>> =
      beyondPx .> -AlignmentLimits.screenEdgeShare * SIMD4(lowHalf: other.size, highHalf: other.size)
    let kept: SIMD4<Double> = sides.replacing(with: other.sides, where: isHidden)
    guard kept.z > kept.x, kept.w > kept.y else { return self }
    var pose: Pose = placed(at: (kept.lowHalf + kept.highHalf) / 2)
    (pose.width, pose.height) = (kept.z - kept.x, kept.w - kept.y)
    return pose
  }
}

extension Route {
  /// Whether this route makes at least half of the other's change of size.
  func keepsChange(of other: Route) -> Bool {
    (to.size - from.size).share(along: other.to.size - other.from.size) >= 0.5
  }
}
