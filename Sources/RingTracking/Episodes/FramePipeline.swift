import Dispatch
import RingImaging
import RingMotion

/// Takes frames of one size through three stages that run side by side.
///
/// The caller's thread drops each frame in which nothing changed. Several threads reduce and search the rest,
/// each frame on its own. One thread follows and pairs the rings, in order, so the result is always the same.
final class FramePipeline {
  private let pool: PicturePool = PicturePool()
  private let detectors: Detectors
  private let lastStage: LastStage
  private let inOrder: DispatchQueue = DispatchQueue(label: "ringcheck.follow")
  /// One for each frame between the first stage and the end of the last.
  private let slots: DispatchSemaphore
  private let searchesInParallel: Bool
  private var sifter: FrameSifter = FrameSifter()
  private var distinctFrameCount: Int = 0
  private var lastTime: Double = 0

  init(shapes: Set<Shape>, threadCount: Int, parameters: TrackingParameters, trace: Trace?) {
    detectors = Detectors(shapes: shapes)
    lastStage = LastStage(
      detectors: detectors, workers: Workers(isParallel: threadCount > 1), parameters: parameters,
      trace: trace)
    searchesInParallel = threadCount > 1
    slots = DispatchSemaphore(value: threadCount > 1 ? min(threadCount + 2, Capacity.framesAtOnce) : 2)
  }

  func add(_ frame: Frame) {
    lastTime = frame.time
    if let changed: ChangedFrame = sifter.sift(frame) { submit(changed) }
  }

  private func submit(_ changed: ChangedFrame) {
    distinctFrameCount += 1
    let search: Search = Search { [pool, detectors] in
      let working: Level = Level.working(from: changed.frame.picture, pool: pool)
      let pyramid: Pyramid = Pyramid(working: working, frame: changed.frame.picture, pool: pool)
      let area: SearchArea = SearchArea(
        workingScale: working.scale, changes: changed.fineChanges ?? changed.changes,
        isThorough: changed.fineChanges != nil)
      return SearchedFrame(
        time: changed.frame.time, pyramid: pyramid, workingScale: working.scale, changes: changed.changes,
        observations: detectors.all.flatMap { $0.detections(in: pyramid, area: area) }
          .map { Observation($0, in: pyramid) })
    }
    slots.wait()
    if searchesInParallel { DispatchQueue.global().async(execute: search.run) } else { search.run() }
    inOrder.async { [lastStage, slots] in
      if let searched: SearchedFrame = search.takeResult() { lastStage.add(searched) }
      slots.signal()
    }
  }

  /// `time` is when the last frame left the screen, if that is known.
  func finish(at time: Double?) -> Findings {
    if let changed: ChangedFrame = sifter.flush() { submit(changed) }
    var findings: Findings = inOrder.sync { lastStage.finish(at: time ?? lastTime) }
    findings.distinctFrameCount = distinctFrameCount
    return findings
  }
}

/// The search of one frame, and its result. The semaphore orders the one write before the one read.
private final class Search: @unchecked Sendable {
  private let done: DispatchSemaphore = DispatchSemaphore(value: 0)
  private var work: (@Sendable () -> SearchedFrame)?
  private var result: SearchedFrame?

  init(_ work: @escaping @Sendable () -> SearchedFrame) { self.work = work }

  @Sendable func run() {
    result = work?()
    work = nil
    done.signal()
  }

  func takeResult() -> SearchedFrame? {
    done.wait()
    return result.take()
  }
}

/// Used only on the pipeline's serial queue.
private final class LastStage: @unchecked Sendable {
  private let tracker: Tracker
  private let episodes: EpisodeCloser
  private var activity: ActivityLog

  init(detectors: Detectors, workers: Workers, parameters: TrackingParameters, trace: Trace?) {
    tracker = Tracker(detectors: detectors, parameters: parameters, trace: trace)
    episodes = EpisodeCloser(tracker: tracker, workers: workers, trace: trace)
    activity = ActivityLog(pauseSeconds: parameters.motion.minPauseSeconds)
  }

  func add(_ searched: SearchedFrame) {
    tracker.hold(until: searched.time)
    episodes.advance(to: searched.time)
    tracker.add(searched)
    activity.add(excess: searched.changes.excess, at: searched.time)
  }

  func finish(at time: Double) -> Findings {
    tracker.hold(until: time)
    var findings: Findings = episodes.finish()
    findings.biggestChanges = activity.biggestChanges
    return findings
  }
}
