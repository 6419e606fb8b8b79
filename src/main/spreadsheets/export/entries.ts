export const exportJobs = []
